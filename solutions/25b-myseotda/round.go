package main

import (
	"fmt"
	"strings"

	hwatu "hanpan/solutions/20-hwatu"
	ranks "hanpan/solutions/21-ranks"
)

// A round takes two cards for the player, and then two for the computer.
const cardsPerRound = 4

// parseDeck reads the cards of one round, such as "3G 8Y 4T 9Y".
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
	if card, ok := hwatu.Repeated(cards); ok {
		return nil, fmt.Errorf("-deck has %v twice, and there is only one", card)
	}
	return cards, nil
}

// playRound shows one round, and counts it in the tally.
func playRound(cards []hwatu.Card, tally *ranks.Tally) {
	player := ranks.Score(cards[0].Month, cards[1].Month)
	computer := ranks.Score(cards[2].Month, cards[3].Month)
	tally.Add(player, computer)

	fmt.Println("You:", cards[0], cards[1])
	fmt.Println("Computer:", cards[2], cards[3])
	fmt.Printf("Ranks: %s against %s\n", ranks.Name(player), ranks.Name(computer))
	fmt.Println("Winner:", winner(player, computer))
	fmt.Printf("Tally: %d won, %d lost, %d drawn\n", tally.Wins, tally.Losses, tally.Draws)
}

// winner names the side with the higher score.
func winner(player, computer int) string {
	switch {
	case player > computer:
		return "you"
	case player < computer:
		return "computer"
	default:
		return "nobody"
	}
}
