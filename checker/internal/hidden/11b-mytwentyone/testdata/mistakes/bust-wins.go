// Task 5: a player who is over 21 does not lose, as when the sums are compared before the busts are looked at.
package main

import decks "hanpan/solutions/08-decks"

func result(player, computer []int) string {
	switch {
	case isBust(computer) || decks.Sum(player) > decks.Sum(computer):
		return "win"
	case decks.Sum(player) == decks.Sum(computer):
		return "draw"
	default:
		return "lose"
	}
}
