// Package matgo plays two-player Go-Stop: a round, a match of many rounds, a
// greedy bot, and the game in lines of text.
package matgo

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

// Opening returns the result of a round that the deal alone decides, and the
// zero Result if play goes ahead.
func Opening(hands [2]flowers.Set, floor flowers.Set, carry int) Result {
	first, second := FourOfAMonth(hands[0]) != 0, FourOfAMonth(hands[1]) != 0
	switch {
	case FourOfAMonth(floor) != 0, first && second:
		return Result{Ending: Redeal}
	case first:
		return Result{Ending: Chongtong, Winner: 0, Payout: ChongtongPoints * carry}
	case second:
		return Result{Ending: Chongtong, Winner: 1, Payout: ChongtongPoints * carry}
	}
	return Result{}
}

// Moves returns every way to begin a turn, in no promised order.
func Moves(hand, floor flowers.Set, blanks int) []Move {
	moves := make([]Move, 0, hand.Len())
	for c := range hand.All() {
		moves = append(moves, Move{Kind: Play, Card: c})
		month := flowers.OfMonth(c.Month())
		if held := hand & month; held.Len() >= 3 {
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

// View returns what a seat can see. Bots and screens get nothing else.
func (g *Game) View(seat dealing.Seat) View {
	other := seat.Other()
	unseen := g.Hands[other] &^ g.Players[other].Shown
	return View{
		Public:    g.Public,
		Seat:      seat,
		Hand:      g.Hands[seat],
		OtherHand: g.Hands[other].Len(),
		Pile:      len(g.Pile),
		Unseen:    unseen | flowers.SetOf(g.Pile...),
	}
}

// Record brings the standing up to date with a finished round.
func (s *Standing) Record(r Result) {
	switch r.Ending {
	case Nagari:
		s.Carry = min(2*s.Carry, MaxCarry)
	case Stopped, Chongtong, ThirdPpeok:
		s.Balance[r.Winner] += r.Payout
		s.Balance[r.Winner.Other()] -= r.Payout
		s.Leader = r.Winner
		s.Carry = 1
	}
}
