// Task 5: equal sums are not a draw, as when the last case takes all that is not a win.
package main

import decks "hanpan/solutions/08-decks"

func result(player, computer []int) string {
	switch {
	case isBust(player):
		return "lose"
	case isBust(computer) || decks.Sum(player) > decks.Sum(computer):
		return "win"
	default:
		return "lose"
	}
}
