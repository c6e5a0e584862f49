// Task 7: the round goes on after the input has ended, as when the error from asking is dropped and counts as a no.
package main

import (
	"bufio"
	"os"

	decks "hanpan/solutions/08-decks"
	ask "hanpan/solutions/10-ask"
)

func playerTakes(in *bufio.Reader, hand []int) (bool, error) {
	if decks.Sum(hand) == limit {
		return false, nil
	}
	showHand("You:", hand)
	take, _ := ask.YesNo(in, os.Stdout, "Take a card? (y/n) ")
	return take, nil
}
