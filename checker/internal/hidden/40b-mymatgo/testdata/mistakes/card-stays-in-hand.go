// Task 3: the hand is wrong after a turn, as when the played card stays in it. Without returns a new set, which must be stored.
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
		t.shakes++
		t.blanks += 2
		played = sameMonth(g.hands[seat], m.card)
	case blank:
		t.blanks--
		played = flowers.SetOf()
	}
	if seat == rival || flowers.Bonuses.Has(m.card) {
		g.hands[seat] &^= played
	}
	show("Played", played)
	return played
}
