// Package shoe is the box from which a casino deals several decks.
package shoe

import (
	"math/rand/v2"

	cards "hanpan/solutions/12-cards"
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
	var stock []cards.Card
	for range decks {
		stock = append(stock, cards.Deck()...)
	}
	return &Shoe{stock: stock, size: len(stock), r: r}
}

// Left returns the number of cards in the stock.
func (s *Shoe) Left() int {
	return len(s.stock)
}

// Draw moves a random card from the stock to the table, and returns it. If
// the stock is empty, the discards become the stock first. Draw must not be
// called when every card is on the table.
func (s *Shoe) Draw() cards.Card {
	if len(s.stock) == 0 {
		s.stock, s.discards = s.discards, nil
	}
	i, last := s.r.IntN(len(s.stock)), len(s.stock)-1
	card := s.stock[i]
	s.stock[i] = s.stock[last]
	s.stock = s.stock[:last]
	s.table = append(s.table, card)
	s.dealt++
	return card
}

// Sweep ends a round: the cards on the table join the discards.
func (s *Shoe) Sweep() {
	s.discards = append(s.discards, s.table...)
	s.table = s.table[:0] // empty like nil, but its array is used again
}

// PastCut reports whether three quarters of the cards, or more, have been
// drawn since the shoe was new or last reshuffled.
func (s *Shoe) PastCut() bool {
	return 4*s.dealt >= 3*s.size
}

// Reshuffle returns every card to the stock, from the table too.
func (s *Shoe) Reshuffle() {
	s.Sweep()
	s.stock = append(s.stock, s.discards...)
	s.discards = s.discards[:0]
	s.dealt = 0
}
