package main

import flowers "hanpan/solutions/34-flowers"

func legalMoves(hand, _ flowers.Set, _ int) []move {
	var moves []move
	for card := range hand.All() {
		moves = append(moves, move{kind: play, card: card})
	}
	return moves
}
