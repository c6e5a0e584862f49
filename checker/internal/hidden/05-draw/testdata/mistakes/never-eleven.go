// Task 1: there are only ten numbers to choose from. From 1 to 11 there are eleven.
package draw

import (
	"math/rand/v2"
)

func Number(r *rand.Rand) int {
	return r.IntN(Highest-1) + 1
}
