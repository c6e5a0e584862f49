// Task 2: the player's pair wins even when the computer has a pair too. Then the sums
// decide, so no earlier case may catch two pairs.
package pairs

import (
	compare "hanpan/solutions/02-compare"
)

func Judge(a, b, c, d int) compare.Result {
	switch {
	case IsPair(a, b):
		return compare.PlayerWins
	case IsPair(c, d):
		return compare.ComputerWins
	default:
		return compare.Sums(a+b, c+d)
	}
}
