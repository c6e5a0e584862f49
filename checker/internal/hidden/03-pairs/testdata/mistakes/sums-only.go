// Task 2: only the sums are compared. Look for a pair first: it beats any sum.
package pairs

import (
	compare "hanpan/solutions/02-compare"
)

func Judge(a, b, c, d int) compare.Result {
	return compare.Sums(a+b, c+d)
}
