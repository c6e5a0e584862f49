// Task 6: the tally is saved only after the question, so Ctrl+C at the question loses it. A defer does not run then either.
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
	cards := hwatu.DealByShuffle(r, cardsPerRound)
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
		again, err := ask.YesNo(in, os.Stdout, "\nPlay again? ")
		if err != nil || !again {
			return saveTally(tally)
		}
		cards = hwatu.DealByShuffle(r, cardsPerRound)
	}
}
