// Task 2: only the player's pair counts. The computer's pair beats any sum too.
package pairs

import (
	compare "hanpan/solutions/02-compare"
)

func Judge(a, b, c, d int) compare.Result {
	if IsPair(a, b) && !IsPair(c, d) {
		return compare.PlayerWins
	}
	return compare.Sums(a+b, c+d)
}
