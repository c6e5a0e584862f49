// Task 3: each hand's tally replaces the total, so only the last is left. Add to the total
// with +=.
package odds

import (
	hands "hanpan/solutions/04-hands"
	twocard "hanpan/solutions/06-twocard"
)

func AllDeals(highest int) twocard.Tally {
	var total twocard.Tally
	for a := 1; a <= highest; a++ {
		for b := 1; b <= highest; b++ {
			total = Against(hands.Hand{a, b}, highest)
		}
	}
	return total
}
