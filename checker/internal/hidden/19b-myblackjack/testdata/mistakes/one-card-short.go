// Task 1: a card never comes, as when rand.Perm is given 51 and not 52.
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
	for _, number := range rand.Perm(51) {
		if card := cards.Card(number); !onTop[card] {
			deck = append(deck, card)
		}
	}
	return deck
}
