// Package probe asks lesson 24 for a bet.
package probe

import (
	"math/rand/v2"

	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
)

// Question is a seat's view, and the seed of the bot's own luck.
type Question struct {
	View equity.View
	Seed uint64
}

// Move returns the bot's action.
func Move(q Question) betting.Action { return equity.Choose(q.View, rand.New(rand.NewPCG(q.Seed, 0))) }
