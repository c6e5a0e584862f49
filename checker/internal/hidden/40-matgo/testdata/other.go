// A second right answer: moves month by month, and unseen cards as all that is
// not seen.
package matgo

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

func Opening(hands [2]flowers.Set, floor flowers.Set, carry int) (r Result) {
	for seat, hand := range hands {
		if FourOfAMonth(hand) == 0 {
			continue
		}
		if r.Won() {
			return Result{Ending: Redeal}
		}
		r = Result{Ending: Chongtong, Winner: dealing.Seat(seat), Payout: 10 * carry}
	}
	if FourOfAMonth(floor) != 0 {
		return Result{Ending: Redeal}
	}
	return r
}

func Moves(hand, floor flowers.Set, blanks int) []Move {
	moves := []Move{}
	if blanks != 0 {
		moves = append(moves, Move{Kind: Blank})
	}
	for month := 12; month > 0; month-- {
		held, lying := hand&flowers.OfMonth(month), floor&flowers.OfMonth(month)
		if held.Len() == 3 && lying.Len() == 1 {
			moves = append(moves, Move{Bomb, held.First()})
		}
		for c := range held.All() {
			if held.Len() > 2 && lying == 0 {
				moves = append(moves, Move{Shake, c})
			}
		}
	}
	for c := range hand.All() {
		moves = append(moves, Move{Play, c})
	}
	return moves
}

func (g *Game) View(seat dealing.Seat) View {
	seen := g.Hands[seat] | g.Floor | g.Captured[0] | g.Captured[1] | g.InPlay() | g.Players[1-seat].Shown
	for _, stack := range g.Stacks {
		seen |= stack.Buried
	}
	return View{g.Public, seat, g.Hands[seat], g.Hands[1-seat].Len(), len(g.Pile), flowers.Deck &^ seen}
}

func (s *Standing) Record(r Result) {
	if r.Ending == Nagari && s.Carry < MaxCarry {
		s.Carry += s.Carry
	}
	if r.Won() {
		s.Balance[r.Winner] += r.Payout
		s.Balance[1-r.Winner] -= r.Payout
		s.Leader, s.Carry = r.Winner, 1
	}
}
