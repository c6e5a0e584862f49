// Task 6: the payout is wrong, as when Gobak, Goes or Carry is left out of the Stakes.
package main

import (
	dealing "hanpan/solutions/36-dealing"
	gostop "hanpan/solutions/39-gostop"
)

func (g *round) bill(winner dealing.Seat) gostop.Bill {
	loser := winner.Other()
	stakes := gostop.Stakes{
		Goes:   g.tallies[winner].goes,
		Shakes: g.tallies[winner].shakes,
		Carry:  1,
	}
	// Only a seat with enough points can stop, so there always is a bill.
	bill, _ := gostop.Settle(g.table.Captured[winner], g.table.Captured[loser], stakes)
	return bill
}
