package main

import (
	"fmt"
	"math/rand/v2"

	hwatu "hanpan/solutions/20-hwatu"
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
	return nil
}
