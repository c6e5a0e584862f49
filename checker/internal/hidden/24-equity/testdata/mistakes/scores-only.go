// Task 2: the scores are compared, so the powers are missed. Let
// showdown.Judge decide each deal.
package equity

import (
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

func Equity(mine showdown.Hand) float64 {
	wins := 0.0
	for theirs := range Hands(hwatu.Without(mine[:])) {
		if a, b := showdown.Score(mine), showdown.Score(theirs); a > b {
			wins++
		} else if a == b {
			wins += 0.5
		}
	}
	return wins / 153
}
