package main

import flowers "hanpan/solutions/34-flowers"

// kind says what a move does with its card.
type kind int

const (
	play kind = iota
	shake
	bomb
	blank // has no card
)

type move struct {
	kind kind
	card flowers.Card
}

// String returns the move as you type it.
func (m move) String() string {
	switch m.kind {
	case shake:
		return "shake " + m.card.String()
	case bomb:
		return "bomb " + m.card.String()
	case blank:
		return "blank"
	}
	return m.card.String()
}

// legalMoves returns all that a seat may do with its hand.
func legalMoves(hand, faceUp flowers.Set, blanks int) []move {
	var moves []move
	for card := range hand.All() {
		moves = append(moves, move{kind: play, card: card})
		if sameMonth(hand, card).Len() < 3 {
			continue
		}
		if sameMonth(faceUp, card) == 0 {
			moves = append(moves, move{kind: shake, card: card})
		} else {
			moves = append(moves, move{kind: bomb, card: card})
		}
	}
	if blanks > 0 {
		moves = append(moves, move{kind: blank})
	}
	return moves
}

// decision is an answer to "go or stop?".
type decision string

const (
	sayGo   decision = "go"
	sayStop decision = "stop"
)
