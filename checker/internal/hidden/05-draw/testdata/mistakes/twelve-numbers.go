// Task 1: there are twelve numbers, 0 to 11, as from r.IntN(12) or r.IntN(Highest + 1).
// Choose among eleven, and add the 1 outside the parentheses.
package draw

import (
	"math/rand/v2"
)

func Number(r *rand.Rand) int {
	return r.IntN(Highest + 1)
}
