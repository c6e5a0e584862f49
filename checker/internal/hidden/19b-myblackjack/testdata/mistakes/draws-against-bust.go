// Task 4: the dealer draws although the player is bust.
package main

import payout "hanpan/solutions/16-payout"

func (g *round) playDealer() {
	if payout.IsNatural(g.player, false) {
		return
	}
	for total(g.dealer) < dealerStandsOn {
		g.dealer = append(g.dealer, g.draw())
	}
}
