// Task 2: a card of -deck comes again, as when the named cards are put on top of all 52.
package main

import (
	"math/rand/v2"

	cards "hanpan/solutions/12-cards"
)

func newDeck(top []cards.Card) []cards.Card {
	var deck []cards.Card
	onTop := map[cards.Card]bool{}
	for _, card := range top {
		deck = append(deck, card)
	}
	for _, number := range rand.Perm(cards.PerDeck) {
		if card := cards.Card(number); !onTop[card] {
			deck = append(deck, card)
		}
	}
	return deck
}
