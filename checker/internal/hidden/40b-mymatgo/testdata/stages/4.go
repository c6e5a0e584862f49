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
	return g.takeTurn(you, players[you])
}

func legalMoves(hand, _ flowers.Set, _ int) []move {
	var moves []move
	for card := range hand.All() {
		moves = append(moves, move{kind: play, card: card})
	}
	return moves
}

func (tally) earnsSidePayment(capture.Kind) bool { return false }
