// Task 2: each of the three cards has a bomb of its own. List one, with the
// lowest id.
package matgo

import flowers "hanpan/solutions/34-flowers"

func Moves(hand, floor flowers.Set, blanks int) []Move {
	var moves []Move
	for c := range hand.All() {
		moves = append(moves, Move{Kind: Play, Card: c})
		month := flowers.OfMonth(c.Month())
		if held := hand & month; held.Len() >= 3 {
			if floor&month == 0 {
				moves = append(moves, Move{Kind: Shake, Card: c})
			} else {
				moves = append(moves, Move{Kind: Bomb, Card: c})
			}
		}
	}
	if blanks > 0 {
		moves = append(moves, Move{Kind: Blank})
	}
	return moves
}
