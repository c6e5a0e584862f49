package main

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	scoring "hanpan/solutions/38-scoring"
	gostop "hanpan/solutions/39-gostop"
)

const (
	turnsEach       = 10
	chongtongPayout = 10
	ppeokPayout     = 7
	sidePayment     = 7
)

// round is the state of one round. Its arrays are indexed by seat.
type round struct {
	table   capture.Table
	pile    []flowers.Card
	hands   [2]flowers.Set
	tallies [2]tally
}

// tally counts what one seat has done in the round.
type tally struct {
	turns, ppeoks, blanks int
	shakes                int // bombs count too
	goes                  int
	atGo                  int // the base points at the latest go
}

// play plays the round, from the end of the deal to the payout.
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
		if g.tallies[seat].ppeoks == 3 {
			showWin("third ppeok", seat, ppeokPayout)
			return nil
		}
		stopped, err := g.goOrStop(seat, players[seat])
		if err != nil {
			return err
		}
		if stopped {
			bill := g.bill(seat)
			showBill(bill)
			showWin("stop", seat, bill.Payout())
			return nil
		}
	}
	showEnding("nagari")
	return nil
}

// goOrStop offers the choice if it is due, and reports whether the seat stops.
func (g *round) goOrStop(seat dealing.Seat, p player) (bool, error) {
	t := &g.tallies[seat]
	base := scoring.Best(g.table.Captured[seat]).Base()
	said := sayStop
	switch gostop.After(base, t.atGo, t.turns == turnsEach) {
	case gostop.PlayOn:
		return false, nil
	case gostop.Choose:
		var err error
		if said, err = p.decide(base, turnsEach-t.turns); err != nil {
			return false, err
		}
	}
	show("Said", said)
	if said == sayGo {
		t.goes++
		t.atGo = base
	}
	return said == sayStop, nil
}

// bill returns the bill of a seat that has stopped.
func (g *round) bill(winner dealing.Seat) gostop.Bill {
	loser := winner.Other()
	stakes := gostop.Stakes{
		Goes:   g.tallies[winner].goes,
		Shakes: g.tallies[winner].shakes,
		Gobak:  g.tallies[loser].goes > 0,
		Carry:  1,
	}
	// Only a seat with enough points can stop, so there always is a bill.
	bill, _ := gostop.Settle(g.table.Captured[winner], g.table.Captured[loser], stakes)
	return bill
}
