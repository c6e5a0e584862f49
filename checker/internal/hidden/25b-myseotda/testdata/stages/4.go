package main

import (
	"fmt"
	"math/rand/v2"

	hwatu "hanpan/solutions/20-hwatu"
	ranks "hanpan/solutions/21-ranks"
)

func run(deck string) error {
	r := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	cards := hwatu.DealByShuffle(r, cardsPerRound)
	if deck != "" {
		stacked, err := parseDeck(deck)
		if err != nil {
			return err
		}
		cards = stacked
	}

	fmt.Println("You:", cards[0], cards[1])
	fmt.Println("Computer:", cards[2], cards[3])
	player, computer := ranks.Score(cards[0].Month, cards[1].Month), ranks.Score(cards[2].Month, cards[3].Month)
	fmt.Println("Ranks:", ranks.Name(player), "against", ranks.Name(computer))
	fmt.Println("Winner:", winner(player, computer))
	return nil
}
