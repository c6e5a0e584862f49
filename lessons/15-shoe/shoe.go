// Package shoe is the box from which a casino deals several decks.
package shoe

import (
	"math/rand/v2"

	cards "hanpan/lessons/12-cards"
)

// Shoe keeps every card in exactly one of three piles.
type Shoe struct {
	stock    []cards.Card // waiting to be dealt
	table    []cards.Card // dealt in this round
	discards []cards.Card // dealt in earlier rounds

	size  int // the number of cards in all
	dealt int // the number drawn since the last reshuffle
	r     *rand.Rand
}

// New returns a full shoe of one deck or more, which draws with r.
func New(decks int, r *rand.Rand) *Shoe {
	// TODO(task 1): fill the stock, and set size and r.
	return &Shoe{}
}

// Left returns the number of cards in the stock.
func (s *Shoe) Left() int {
	// TODO(task 1): count the stock.
	return 0
}

// Draw moves a random card from the stock to the table, and returns it. If
// the stock is empty, the discards become the stock first. Draw must not be
// called when every card is on the table.
func (s *Shoe) Draw() cards.Card {
	// TODO(task 2): move a random card from the stock to the table.
	// TODO(task 3): before that, refill an empty stock from the discards.
	return 0
}

// Sweep ends a round: the cards on the table join the discards.
func (s *Shoe) Sweep() {
	// TODO(task 3): move the table to the discards.
}

// PastCut reports whether three quarters of the cards, or more, have been
// drawn since the shoe was new or last reshuffled.
func (s *Shoe) PastCut() bool {
	// TODO(task 4): compare dealt with size.
	return false
}

// Reshuffle returns every card to the stock, from the table too.
func (s *Shoe) Reshuffle() {
	// TODO(task 4): move all the cards to the stock, and start counting again.
}
