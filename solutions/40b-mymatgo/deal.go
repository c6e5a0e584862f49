package main

import (
	"slices"
	"strings"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
)

// putOnTop moves the named cards to the top of the deck, which is its end.
func putOnTop(deck []flowers.Card, names string) ([]flowers.Card, error) {
	sets, err := flowers.Parse(strings.Fields(names)...)
	if err != nil {
		return nil, err
	}
	for _, set := range slices.Backward(sets) {
		for card := range set.All() {
			i := slices.Index(deck, card)
			deck = append(slices.Delete(deck, i, i+1), card)
		}
	}
	return deck, nil
}

// deal shows a deal step by step, and returns the round that it leaves.
func deal(deck []flowers.Card) *round {
	d := dealing.New(dealing.Classic, you, deck)
	for !d.Done() {
		d.Advance()
		showStep(d.View(you))
	}
	g := &round{
		table: capture.Table{Floor: d.Groups.All(), Captured: d.Captured},
		pile:  d.Pile,
		hands: d.Hands,
	}
	showTable(g.table, g.hands[you])
	return g
}

// hasFour reports whether the cards include all four of a month.
func hasFour(cards flowers.Set) bool {
	for card := range cards.All() {
		if sameMonth(cards, card).Len() == 4 {
			return true
		}
	}
	return false
}

// sameMonth returns those of the cards that are of one card's month.
func sameMonth(cards flowers.Set, card flowers.Card) flowers.Set {
	return cards & flowers.OfMonth(card.Month())
}

// needsRedeal reports whether the deal must be made again.
func (g *round) needsRedeal() bool {
	return hasFour(g.table.Floor) || (hasFour(g.hands[you]) && hasFour(g.hands[rival]))
}
