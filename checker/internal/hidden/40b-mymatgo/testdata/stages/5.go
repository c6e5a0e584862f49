package main

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
)

func (g *round) play(players [2]player) error {
	for seat := you; seat <= rival; seat++ {
		if hasFour(g.hands[seat]) {
			showWin("chongtong", seat, chongtongPayout)
			return nil
		}
	}
	for seat := you; g.tallies[seat].turns < turnsEach; seat = seat.Other() {
		if err := g.takeTurn(seat, players[seat]); err != nil {
			return err
		}
	}
	return nil
}

func legalMoves(hand, _ flowers.Set, _ int) []move {
	var moves []move
	for card := range hand.All() {
		moves = append(moves, move{kind: play, card: card})
	}
	return moves
}

func (tally) earnsSidePayment(capture.Kind) bool { return false }

func (g *round) takeTurn(seat dealing.Seat, p player) error {
	show("Turn", seatNames[seat])
	t := &g.tallies[seat]
	t.turns++
	turn := capture.Turn{Rules: dealing.Classic, Seat: seat}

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
