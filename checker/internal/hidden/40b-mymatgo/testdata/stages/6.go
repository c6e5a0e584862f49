package main

import (
	flowers "hanpan/solutions/34-flowers"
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

func legalMoves(hand, _ flowers.Set, _ int) []move {
	var moves []move
	for card := range hand.All() {
		moves = append(moves, move{kind: play, card: card})
	}
	return moves
}

func (tally) earnsSidePayment(capture.Kind) bool { return false }
