// Package decks holds the hidden tests of lesson 08.
package decks

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/hidden/08-decks/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	newDeck := judge.Call(probe.New, func(spoil bool) string {
		if spoil {
			return lang.Text("New(), after the cards of an earlier deck were set to 0")
		}
		return "New()"
	})
	sum := judge.Call(probe.Sum, func(hand []int) string { return fmt.Sprintf("Sum(%v)", hand) })
	with := judge.Call(probe.With, func(in probe.Front) string {
		return lang.Text("With(deck[:{size}], {card}), where deck is {deck}", in.Size, in.Card, in.Cards)
	}).Shown(func(out probe.Longer) string {
		return lang.Text("{hand}; after that is set to zeros, deck is {deck}", out.Hand, out.Cards)
	})
	deal := judge.Call(probe.Deal, func(in probe.Dealing) string {
		return fmt.Sprintf("Deal(%v, %d)", in.Deck, in.Each)
	}).Shown(func(out probe.Dealt) string {
		return lang.Text("Player {player}, Computer {computer}, Deck {rest}\nthe deck passed in is {deck}", out.Player, out.Computer, out.Rest, out.Passed)
	})
	whole := slices.Repeat([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 11}, 4)

	return []judge.Check{
		newDeck.Table(1, "new-deck-table", "Every new deck holds the 52 values in order", []judge.Case[bool, []int]{
			{In: false, Want: whole, Why: "A deck is 1 to 9, 10, 10, 10 and 11, four times over."},
			{In: true, Want: whole, Why: "Each call must build a deck of its own."},
		}),
		sum.Table(2, "sum-table", "The sum counts every card", []judge.Case[[]int, int]{
			{In: []int{10, 4, 7}, Want: 21, Why: "10 + 4 + 7 is 21."},
			{In: []int{11}, Want: 11, Why: "One card is its own sum."},
			{In: nil, Want: 0, Why: "An empty hand has the sum 0."},
			{In: whole, Want: 344, Why: "Each group of 13 adds up to 86."},
		}),
		sum.Compare(2, "sum-compare", "Any hand is summed", func(r *rand.Rand) (hands [][]int) {
			for size := range 12 {
				hands = append(hands, values(r, size))
			}
			return hands
		}),
		with.Table(3, "with-table", "The new hand shares no memory with the old", []judge.Case[probe.Front, probe.Longer]{
			{
				In:   probe.Front{Cards: []int{5, 6, 7}, Size: 2, Card: 10},
				Want: probe.Longer{Hand: []int{5, 6, 10}, Cards: []int{5, 6, 7}},
				Why:  "The result is a copy of the hand, and then the card. No change to it may reach the old slice.",
			},
		}),
		with.Compare(3, "with-compare", "A hand of any size grows by one card", func(r *rand.Rand) (fronts []probe.Front) {
			for size := range 7 {
				fronts = append(fronts, probe.Front{Cards: values(r, 6), Size: size, Card: 1 + r.IntN(11)})
			}
			return fronts
		}),
		deal.Table(4, "deal-table", "Cards go to the player and the computer in turn", []judge.Case[probe.Dealing, probe.Dealt]{
			{
				In:   probe.Dealing{Deck: []int{1, 2, 3, 4, 5}, Each: 2},
				Want: probe.Dealt{Player: []int{1, 3}, Computer: []int{2, 4}, Rest: []int{5}, Passed: []int{1, 2, 3, 4, 5}},
				Why:  "The player gets the first and third cards, and the computer the second and fourth. Deck holds the rest.",
			},
		}),
		deal.Compare(4, "deal-compare", "Any number of cards is dealt, even none or all", func(r *rand.Rand) (deals []probe.Dealing) {
			for each := range 6 {
				deals = append(deals, probe.Dealing{Deck: values(r, 10), Each: each})
			}
			return deals
		}),
	}
}

func values(r *rand.Rand, size int) []int {
	hand := make([]int, size)
	for i := range hand {
		hand[i] = 1 + r.IntN(11)
	}
	return hand
}
