// Task 1: the 1 is added inside the parentheses. That makes twelve numbers, 0 to 11; add it
// to the result instead.
package draw

import (
	"math/rand/v2"
)

func Number(r *rand.Rand) int {
	return r.IntN(Highest + 1)
}
