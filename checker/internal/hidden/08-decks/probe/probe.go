// Package probe calls lesson 08.
package probe

import (
	"slices"

	decks "hanpan/solutions/08-decks"
)

// New returns a deck, after an earlier one has been written over if spoil is set.
func New(spoil bool) []int {
	if spoil {
		clear(decks.New())
	}
	return decks.New()
}

func Sum(hand []int) int { return decks.Sum(hand) }

// Front is a hand that is the first Size cards of a longer slice.
type Front struct {
	Cards      []int
	Size, Card int
}

// Longer is With's result, and the longer slice once that result has been written over.
type Longer struct{ Hand, Cards []int }

func With(in Front) Longer {
	hand := decks.With(in.Cards[:in.Size], in.Card)
	out := Longer{Hand: slices.Clone(hand), Cards: in.Cards}
	clear(hand)
	return out
}

type Dealing struct {
	Deck []int
	Each int
}

// Dealt is the table, and the deck that was passed in.
type Dealt struct{ Player, Computer, Rest, Passed []int }

func Deal(in Dealing) Dealt {
	table := decks.Deal(in.Deck, in.Each)
	return Dealt{table.Player, table.Computer, table.Deck, in.Deck}
}
