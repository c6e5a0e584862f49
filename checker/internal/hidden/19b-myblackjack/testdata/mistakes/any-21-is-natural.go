// Task 5: a 21 of three cards or more is not a plain win, as when it is taken for a natural.
package main

import (
	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
)

func (g *round) outcome() payout.Outcome {
	if total(g.player) == totals.Limit && total(g.dealer) != totals.Limit {
		return payout.Natural
	}
	return payout.Judge(g.player, g.dealer, false)
}
