// Task 1: the numbers run from 0 to 10. r.IntN(n) starts at 0 and stops before n.
package draw

import (
	"math/rand/v2"
)

func Number(r *rand.Rand) int {
	return r.IntN(Highest)
}
