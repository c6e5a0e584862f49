// Task 4: the player is asked although the dealer has a natural, as when the dealer does not peek before the first question.
package main

import totals "hanpan/solutions/13-totals"

func (g *round) isPlayersTurn() bool {
	return !g.stood && total(g.player) < totals.Limit
}
