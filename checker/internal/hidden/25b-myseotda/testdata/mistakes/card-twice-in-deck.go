// Task 2: -deck may name one card twice. hwatu.Repeated finds such a card.
package main

import (
	"fmt"
	"strings"

	hwatu "hanpan/solutions/20-hwatu"
)

func parseDeck(text string) ([]hwatu.Card, error) {
	var cards []hwatu.Card
	for _, word := range strings.Fields(text) {
		card, err := hwatu.Parse(word)
		if err != nil {
			return nil, err
		}
		cards = append(cards, card)
	}
	if len(cards) != cardsPerRound {
		return nil, fmt.Errorf("-deck needs %d cards, not %d", cardsPerRound, len(cards))
	}
	return cards, nil
}
