// Package probe asks lesson 32 for a point.
package probe

import (
	"context"
	"math/rand/v2"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

// Question is a position, and the seed of the bot's own luck.
type Question struct {
	View renju.View
	Seed uint64
}

// Answer is a point, or the bot's reason for having none.
type Answer struct {
	Point grid.Point
	Error string
}

// Move searches to a fixed depth, so that the answer does not depend on the machine.
func Move(q Question) Answer {
	p, err := search.Medium(rand.New(rand.NewPCG(q.Seed, 0)))(context.Background(), q.View)
	if err != nil {
		return Answer{Error: err.Error()}
	}
	return Answer{Point: p}
}
