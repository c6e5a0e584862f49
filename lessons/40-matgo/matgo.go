// Package matgo plays two-player Go-Stop: a round, a match of many rounds, a
// greedy bot, and the game in lines of text.
package matgo

import (
	flowers "hanpan/lessons/34-flowers"
	dealing "hanpan/lessons/36-dealing"
)

// Opening returns the result of a round that the deal alone decides, and the
// zero Result if play goes ahead.
func Opening(hands [2]flowers.Set, floor flowers.Set, carry int) Result {
	// TODO(task 1): look for four of a month.
	return Result{}
}

// Moves returns every way to begin a turn, in no promised order.
func Moves(hand, floor flowers.Set, blanks int) []Move {
	// TODO(task 2): list the plays, shakes, bombs and the blank.
	return nil
}

// View returns what a seat can see. Bots and screens get nothing else.
func (g *Game) View(seat dealing.Seat) View {
	// TODO(task 3): fill in the view, and keep the secrets.
	return View{}
}

// Record brings the standing up to date with a finished round.
func (s *Standing) Record(r Result) {
	// TODO(task 4): see to the balance, the leader and the carry.
}
