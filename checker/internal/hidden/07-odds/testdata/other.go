// Counts by formula, with no deal played.
package odds

import (
	twocard "hanpan/solutions/06-twocard"
)

func Ways(sum, highest int) int {
	return max(0, min(sum-1, 2*highest+1-sum))
}

func AllDeals(highest int) twocard.Tally {
	draws := highest
	for sum := 2; sum <= 2*highest; sum++ {
		unpaired := Ways(sum, highest) / 2 * 2
		draws += unpaired * unpaired
	}
	wins := (highest*highest*highest*highest - draws) / 2
	return twocard.Tally{Wins: wins, Losses: wins, Draws: draws}
}

func Percent(part, whole int) float64 {
	if whole != 0 {
		return float64(part) / float64(whole) / 0.01
	}
	return 0
}
