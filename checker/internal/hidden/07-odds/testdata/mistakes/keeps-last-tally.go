// Task 3: only the last hand's tally is left. That happens if each tally replaces the
// total (= or =+ in place of +=), or if the total starts afresh inside a loop.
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
