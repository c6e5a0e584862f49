// Task 2: the player's pair wins without a look at the computer's hand. When both are
// pairs, the sums decide.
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
