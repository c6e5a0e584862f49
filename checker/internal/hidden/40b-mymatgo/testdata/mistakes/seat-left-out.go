// Task 5: a turn's captures are wrong, as when the Turn's Seat is left at 0, so that you get what the computer captures.
package main

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
)

func (g *round) takeTurn(seat dealing.Seat, p player) error {
	show("Turn", seatNames[seat])
	t := &g.tallies[seat]
	t.turns++
	turn := capture.Turn{Rules: dealing.Classic, Last: t.turns == turnsEach}

	for {
		m, err := p.move(legalMoves(g.hands[seat], g.table.Floor, t.blanks), g.table.Floor)
		if err != nil {
			return err
		}
		turn.Played = g.fromHand(seat, m)
		if turn.Played&flowers.Bonuses == 0 {
			break
		}
		showEvents(g.table.PlayBonus(turn, m.card))
		g.hands[seat] = g.hands[seat].With(g.draw())
		showTable(g.table, g.hands[you])
	}

	turn.Flipped = g.flip()
	for flowers.Bonuses.Has(turn.Flipped) {
		turn.Aside = turn.Aside.With(turn.Flipped)
		turn.Flipped = g.flip()
	}

	for g.table.Choice(turn) != 0 {
		card, err := p.pick(g.table.Choice(turn))
		if err != nil {
			return err
		}
		show("Picked", card)
		turn.Picked = turn.Picked.With(card)
	}

	events := g.table.Resolve(turn)
	showEvents(events)
	showTable(g.table, g.hands[you])
	for _, e := range events {
		if e.Kind == capture.Ppeok {
			t.ppeoks++
		}
		if t.earnsSidePayment(e.Kind) {
			show("Side payment", sidePayment*t.turns)
		}
	}
	return nil
}
