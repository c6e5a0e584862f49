// Numbers the constants downwards, and looks the sentence up.
package compare

import (
	"cmp"
)

const (
	ComputerWins Result = 2 - iota
	PlayerWins
	Draw
)

func Sums(player, computer int) Result {
	return Result((cmp.Compare(player, computer) + 3) % 3)
}

func Announce(result Result) string {
	return []string{"Nobody wins", "You win", "The computer wins"}[result]
}
