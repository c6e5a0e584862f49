// Myseotda plays simple seotda against the computer, and remembers the tally
// from one run to the next.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	ask "hanpan/solutions/10-ask"
	hwatu "hanpan/solutions/20-hwatu"
)

func main() {
	deck := flag.String("deck", "", `the four cards of the first round, as in "3G 8Y 4T 9Y"`)
	flag.Parse()
	if err := run(*deck); err != nil {
		fmt.Println("Error:", err)
		os.Exit(1)
	}
}

// run plays rounds until the player stops. Unless deck is empty, it holds the
// cards of the first round.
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
		// Saving after every round loses nothing when the player presses Ctrl+C.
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
