// Task 2: one number is drawn and used twice. A variable keeps its value; only a call of
// Number draws.
package draw

import (
	"math/rand/v2"

	hands "hanpan/solutions/04-hands"
)

func Hand(r *rand.Rand) hands.Hand {
	number := Number(r)
	return hands.Hand{number, number}
}
