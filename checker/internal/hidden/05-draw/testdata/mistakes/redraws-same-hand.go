// Task 3: the computer draws again when it gets the player's hand. The numbers come from no
// deck, so both sides may hold the same.
package draw

import (
	"math/rand/v2"

	hands "hanpan/solutions/04-hands"
)

func Deal(r *rand.Rand) hands.Deal {
	d := hands.Deal{Player: Hand(r), Computer: Hand(r)}
	for d.Computer == d.Player {
		d.Computer = Hand(r)
	}
	return d
}
