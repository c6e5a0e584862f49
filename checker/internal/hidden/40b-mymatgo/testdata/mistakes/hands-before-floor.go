// Task 2: a deal gets the wrong ending, as when one hand is looked at before the floor and the other hand.
package main

func (g *round) needsRedeal() bool {
	return hasFour(g.table.Floor) && !hasFour(g.hands[you]) && !hasFour(g.hands[rival])
}
