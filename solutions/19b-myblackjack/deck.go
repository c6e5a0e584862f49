package main

import (
	"fmt"
	"math/rand/v2"

	cards "hanpan/solutions/12-cards"
)

// parseTop returns the cards that -deck names. A deck has only one of each.
func parseTop(names string) ([]cards.Card, error) {
	top, err := cards.ParseHand(names)
	if err != nil {
		return nil, err
	}
	seen := map[cards.Card]bool{}
	for _, card := range top {
		if seen[card] {
			return nil, fmt.Errorf("%v is named twice", card)
		}
		seen[card] = true
	}
	return top, nil
}

// newDeck returns the cards of top, and under them all the others, shuffled.
func newDeck(top []cards.Card) []cards.Card {
	var deck []cards.Card
	onTop := map[cards.Card]bool{}
	for _, card := range top {
		deck = append(deck, card)
		onTop[card] = true
	}
	for _, number := range rand.Perm(cards.PerDeck) {
		if card := cards.Card(number); !onTop[card] {
			deck = append(deck, card)
		}
	}
	return deck
}
