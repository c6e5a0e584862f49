// Package probe asks lesson 41 for a move.
package probe

import (
	"context"

	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

// Question is a seat's view, the seed of the bot's own luck, and its effort.
type Question struct {
	View    matgo.View
	Seed    uint64
	Guesses int
}

// Move makes a fixed number of guesses, so that the answer does not depend on the machine.
func Move(q Question) matgo.Move {
	return rollout.Choose(context.Background(), q.View, q.Guesses, q.Seed)
}
