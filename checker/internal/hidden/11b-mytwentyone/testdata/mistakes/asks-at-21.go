// Task 3: the player is still asked at 21 or over, as when the loop goes on while the sum is <= 21.
package main

import (
	"bufio"
	"os"

	ask "hanpan/solutions/10-ask"
)

func playerTakes(in *bufio.Reader, hand []int) (bool, error) {
	showHand("You:", hand)
	return ask.YesNo(in, os.Stdout, "Take a card? (y/n) ")
}
