// Task 2: four of a month cannot shake. Three or more can.
package matgo

import flowers "hanpan/solutions/34-flowers"

func Moves(hand, floor flowers.Set, blanks int) []Move {
	var moves []Move
	for c := range hand.All() {
		moves = append(moves, Move{Kind: Play, Card: c})
		month := flowers.OfMonth(c.Month())
		if held := hand & month; held.Len() == 3 {
			if floor&month == 0 {
				moves = append(moves, Move{Kind: Shake, Card: c})
			} else if c == held.First() {
				moves = append(moves, Move{Kind: Bomb, Card: c})
			}
		}
	}
	if blanks > 0 {
		moves = append(moves, Move{Kind: Blank})
	}
	return moves
}
