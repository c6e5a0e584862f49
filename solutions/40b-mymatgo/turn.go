package main

import (
	flowers "hanpan/solutions/34-flowers"
	floor "hanpan/solutions/35-floor"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
)

// takeTurn plays one turn. The same code serves both seats.
func (g *round) takeTurn(seat dealing.Seat, p player) error {
	show("Turn", seatNames[seat])
	t := &g.tallies[seat]
	t.turns++
	turn := capture.Turn{Rules: dealing.Classic, Seat: seat, Last: t.turns == turnsEach}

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

// earnsSidePayment reports whether an event of the latest turn is paid at once.
func (t tally) earnsSidePayment(kind capture.Kind) bool {
	return (kind == capture.Ppeok && t.ppeoks == t.turns) || (kind == capture.Ttadak && t.turns == 1)
}

// fromHand carries a move out as far as the hand goes, and returns the
// cards that were played.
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
	g.hands[seat] &^= played
	show("Played", played)
	return played
}

func (g *round) flip() flowers.Card {
	card := g.draw()
	show("Flipped", card)
	return card
}

func (g *round) draw() flowers.Card {
	// Fifty cards always last for twenty turns, so the pile is never empty.
	card, _ := floor.Pop(&g.pile)
	return card
}
