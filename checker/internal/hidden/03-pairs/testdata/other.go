// Gives a pair a bonus that no sum can reach.
package pairs

import (
	compare "hanpan/solutions/02-compare"
)

func strength(a, b int) int {
	if a == b {
		return 100 + a + b
	}
	return a + b
}

func Judge(a, b, c, d int) compare.Result {
	return compare.Sums(strength(a, b), strength(c, d))
}

func Reason(a, b, c, d int) string {
	gap := strength(a, b) - strength(c, d)
	if gap == 0 {
		return "the sums are equal"
	} else if gap > 50 || gap < -50 {
		return "a pair beats any sum"
	}
	return "the higher sum wins"
}
