// Task 1: every run deals the same cards, as when the deck is not shuffled, or the source has a fixed seed.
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
		onTop[card] = true
	}
	for _, number := range rand.New(rand.NewPCG(1, 2)).Perm(cards.PerDeck) {
		if card := cards.Card(number); !onTop[card] {
			deck = append(deck, card)
		}
	}
	return deck
}
