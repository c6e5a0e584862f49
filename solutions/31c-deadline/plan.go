// Given: the choice of a take, as a job that can be done at any depth.

package deadline

import (
	"context"

	minimax "hanpan/solutions/31b-minimax"
)

// MaxDepth is the deepest that the bot ever looks.
const MaxDepth = 100

// Plan is what a finished search has found.
type Plan struct {
	Depth int // how many moves it looked ahead
	Take  int // the best take
	Value int // what that take is worth
}

// Job makes a plan by looking depth moves ahead, where depth is at least 1.
// If ctx ends first, it returns an empty plan and an error.
type Job func(ctx context.Context, depth int) (Plan, error)

// Planner returns the job of choosing a take from a pile that is not empty.
func Planner(pile int) Job {
	return func(ctx context.Context, depth int) (Plan, error) {
		best := Plan{Depth: depth, Take: 1, Value: minimax.Loss}
		for _, take := range minimax.Takes(pile) {
			theirs, err := Search(ctx, pile-take, depth-1)
			if err != nil {
				return Plan{}, err
			}
			if -theirs > best.Value {
				best.Take, best.Value = take, -theirs
			}
		}
		return best, nil
	}
}
