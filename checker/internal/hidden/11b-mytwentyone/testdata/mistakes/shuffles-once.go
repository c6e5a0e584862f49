// Task 6: every round has the same cards, as when the deck is shuffled once, before the loop.
package main

import (
	"bufio"
	"math/rand/v2"
	"os"

	decks "hanpan/solutions/08-decks"
	shuffle "hanpan/solutions/09-shuffle"
	ask "hanpan/solutions/10-ask"
)

func playMatch(in *bufio.Reader, r *rand.Rand) error {
	deck := decks.New()
	shuffle.Deck(deck, r)
	for {
		if err := playRound(in, decks.Deal(deck, 2)); err != nil {
			return err
		}
		again, err := ask.YesNo(in, os.Stdout, "Play again? (y/n) ")
		if err != nil {
			return err
		}
		if !again {
			return nil
		}
	}
}
