package main

import payout "hanpan/solutions/16-payout"

func (g *round) canDouble(chips payout.Money) bool {
	return false
}
