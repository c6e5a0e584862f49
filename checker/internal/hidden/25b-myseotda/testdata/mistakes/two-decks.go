// Task 1: a card can be dealt twice, as when each hand comes from a whole deck of its own.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"

	ask "hanpan/solutions/10-ask"
	hwatu "hanpan/solutions/20-hwatu"
)

func run(deck string) error {
	r := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	cards := append(hwatu.DealByShuffle(r, 2), hwatu.DealByShuffle(r, 2)...)
	if deck != "" {
		stacked, err := parseDeck(deck)
		if err != nil {
			return err
		}
		cards = stacked
	}

	tally, err := loadTally()
	if err != nil {
		fmt.Printf("Warning: %v. The tally starts from zero.\n", err)
	}

	in := bufio.NewReader(os.Stdin)
	for {
		playRound(cards, &tally)
		if err := saveTally(tally); err != nil {
			return err
		}
		again, err := ask.YesNo(in, os.Stdout, "\nPlay again? ")
		if err != nil || !again {
			return nil // the end of the input is a no
		}
		cards = hwatu.DealByShuffle(r, cardsPerRound)
	}
}
