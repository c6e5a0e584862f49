// Task 3: the player is still asked at 21 or over, as when the loop goes on while the total is <= 21.
package main

import (
	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
)

func (g *round) isPlayersTurn() bool {
	return !g.stood && total(g.player) <= totals.Limit && !payout.IsNatural(g.dealer, false)
}
