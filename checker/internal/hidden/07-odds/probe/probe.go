// Package probe calls lesson 07.
package probe

import (
	hands "hanpan/solutions/04-hands"
	twocard "hanpan/solutions/06-twocard"
	odds "hanpan/solutions/07-odds"
)

type Challenge struct {
	Player  hands.Hand
	Highest int
}

func Ways(n [2]int) int                  { return odds.Ways(n[0], n[1]) }
func Against(in Challenge) twocard.Tally { return odds.Against(in.Player, in.Highest) }
func AllDeals(highest int) twocard.Tally { return odds.AllDeals(highest) }
func Percent(n [2]int) float64           { return odds.Percent(n[0], n[1]) }
