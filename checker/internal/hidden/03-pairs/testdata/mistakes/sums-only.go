// Task 2: the sums always decide, and a pair counts for nothing. That happens if the
// pairs are looked at too late or not at all, or if IsPair does not work yet.
package pairs

import (
	compare "hanpan/solutions/02-compare"
)

func Judge(a, b, c, d int) compare.Result {
	return compare.Sums(a+b, c+d)
}
