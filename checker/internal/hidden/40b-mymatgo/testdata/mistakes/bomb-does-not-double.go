// Task 8: the payout after a shake or a bomb is wrong, as when only one of the two is counted in Shakes.
package main

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

func (g *round) fromHand(seat dealing.Seat, m move) flowers.Set {
	t := &g.tallies[seat]
	played := flowers.SetOf(m.card)
	switch m.kind {
	case shake:
		t.shakes++
		show("Shook", sameMonth(g.hands[seat], m.card))
	case bomb:
		t.blanks += 2
		played = sameMonth(g.hands[seat], m.card)
	case blank:
		t.blanks--
		played = flowers.SetOf()
	}
	g.hands[seat] &^= played
	show("Played", played)
	return played
}
