// Task 2: the computer's hand is printed, as with a line that was left over from testing.
package main

import (
	"fmt"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
)

func deal(deck []flowers.Card) *round {
	d := dealing.New(dealing.Classic, you, deck)
	for !d.Done() {
		d.Advance()
		showStep(d.View(you))
	}
	g := &round{
		table: capture.Table{Floor: d.Groups.All(), Captured: d.Captured},
		pile:  d.Pile,
		hands: d.Hands,
	}
	fmt.Println("computer holds", g.hands[rival])
	showTable(g.table, g.hands[you])
	return g
}
