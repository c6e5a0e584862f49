// Task 3: the computer draws from a new source with a fixed seed, which starts over in
// every deal.
package draw

import (
	"math/rand/v2"

	hands "hanpan/solutions/04-hands"
)

func Deal(r *rand.Rand) hands.Deal {
	own := rand.New(rand.NewPCG(1, 2))
	return hands.Deal{Player: Hand(r), Computer: Hand(own)}
}
