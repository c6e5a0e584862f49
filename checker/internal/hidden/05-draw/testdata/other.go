// Draws from floats, takes a whole hand in one draw, and serves the computer first.
package draw

import (
	"math/rand/v2"

	hands "hanpan/solutions/04-hands"
)

func Number(r *rand.Rand) int {
	return Highest - int(r.Float64()*Highest)
}

func Hand(r *rand.Rand) hands.Hand {
	both := r.IntN(Highest * Highest)
	return hands.Hand{both%Highest + 1, both/Highest + 1}
}

func Deal(r *rand.Rand) hands.Deal {
	computer := Hand(r)
	return hands.Deal{Player: hands.Hand{Number(r), Number(r)}, Computer: computer}
}
