// Task 7: a double is allowed that the bankroll does not cover, as when the bet is compared with the chips before it is doubled.
package main

import payout "hanpan/solutions/16-payout"

func (g *round) canDouble(chips payout.Money) bool {
	return len(g.player) == 2 && g.bet > 0 && g.bet <= chips
}
