// Package threecard plays three-card seotda: each seat is dealt three cards,
// and keeps two of them for the showdown.
package threecard

import (
	"errors"
	"slices"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

// The errors that this package returns. Test for them with errors.Is.
var (
	ErrSeats     = errors.New("a table has two to five seats")
	ErrDeck      = errors.New("the deck is too short or repeats a card")
	ErrNotHeld   = errors.New("the seat does not hold that card")
	ErrDiscarded = errors.New("the seat has discarded already")
	ErrWaiting   = errors.New("a seat has yet to discard")
)

const (
	minSeats, maxSeats = 2, 5
	dealt, kept        = 3, 2
)

// Best returns the two of the three cards that score highest, powers aside.
func Best(cards [3]hwatu.Card) showdown.Hand {
	a, b, c := cards[0], cards[1], cards[2]
	return showdown.ByScore([]showdown.Hand{{a, b}, {a, c}, {b, c}})[0]
}

// Table is one deal. Its seats are counted from 0.
type Table struct {
	held map[int][]hwatu.Card
}

// New deals three cards to each seat from the front of deck, one at a time in
// turn. It neither changes deck nor keeps it.
func New(deck []hwatu.Card, seats int) (*Table, error) {
	if seats < minSeats || seats > maxSeats {
		return nil, ErrSeats
	}
	if _, repeats := hwatu.Repeated(deck); repeats || len(deck) < dealt*seats {
		return nil, ErrDeck
	}
	held := map[int][]hwatu.Card{}
	for i, c := range deck[:dealt*seats] {
		held[i%seats] = append(held[i%seats], c)
	}
	return &Table{held: held}, nil
}

// Cards returns a copy of the seat's cards, in the order they were dealt. A
// seat that is not at the table holds none.
func (t *Table) Cards(seat int) []hwatu.Card {
	return slices.Clone(t.held[seat])
}

// Discard throws away one of the seat's three cards. After an error, nothing has changed.
func (t *Table) Discard(seat int, c hwatu.Card) error {
	cards := t.held[seat]
	if len(cards) == kept {
		return ErrDiscarded
	}
	i := slices.Index(cards, c)
	if i < 0 {
		return ErrNotHeld
	}
	t.held[seat] = slices.Delete(cards, i, i+1)
	return nil
}

// Showdown judges the hands under the full rules, once every seat has discarded.
func (t *Table) Showdown() (showdown.Verdict, error) {
	hands := make([]showdown.Hand, len(t.held))
	for seat, cards := range t.held {
		if len(cards) != kept {
			return showdown.Verdict{}, ErrWaiting
		}
		hands[seat] = showdown.Hand(cards)
	}
	return showdown.Judge(hands), nil
}
