// Package gostop decides when a round of matgo may stop, and what it pays.
package gostop

import (
	flowers "hanpan/lessons/34-flowers"
	scoring "hanpan/lessons/38-scoring"
)

// After returns what follows a turn that ends with the given base points.
// atGo is what the player had at their latest go, or 0 before any.
func After(base, atGo int, lastTurn bool) Next {
	// TODO(task 1): decide whether a choice is due.
	return PlayOn
}

// WithGoes returns the base points as the winner's goes raise them.
func WithGoes(base, goes int) int {
	// TODO(task 2): add the goes, and double from the third.
	return base
}

// Judge returns the penalties that the two players' cards bring about.
func Judge(winner, loser scoring.Score) Penalties {
	// TODO(task 3): set the three fields.
	return Penalties{}
}

// Payout returns what the loser pays.
func (b Bill) Payout() int {
	// TODO(task 4): put the base, the goes and the doublings together.
	return 0
}

// Settle returns the bill, with the winner's cup where it pays most. If the
// winner cannot reach the target, it returns the zero Bill and false.
func Settle(winner, loser flowers.Set, stakes Stakes) (Bill, bool) {
	// TODO(task 5): try the cup in both places, with billFor.
	return Bill{}, false
}
