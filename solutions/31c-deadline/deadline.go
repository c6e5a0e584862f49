// Package deadline makes the last-stone bot stop thinking when it is told to.
package deadline

import (
	"context"
	"time"

	minimax "hanpan/solutions/31b-minimax"
)

// Search returns what the pile is worth to the player on turn, looking depth
// moves ahead. If ctx ends first, it returns 0 and ctx's error.
func Search(ctx context.Context, pile, depth int) (int, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if pile == 0 {
		return minimax.Loss, nil
	}
	if depth == 0 {
		return minimax.Unknown, nil
	}
	best := minimax.Loss
	for _, take := range minimax.Takes(pile) {
		theirs, err := Search(ctx, pile-take, depth-1)
		if err != nil {
			return 0, err
		}
		best = max(best, -theirs)
	}
	return best, nil
}

// Deepen does the job at depth 1, 2 and so on up to maxDepth, and returns the
// last plan that was finished. If none was, the plan is to take 1.
func Deepen(ctx context.Context, job Job, maxDepth int) Plan {
	finished := Plan{Take: 1}
	for depth := 1; depth <= maxDepth; depth++ {
		plan, err := job(ctx, depth)
		if err != nil {
			break
		}
		finished = plan
	}
	return finished
}

// Think deepens the job up to MaxDepth, but stops after ms milliseconds, or
// when ctx ends.
func Think(ctx context.Context, job Job, ms int) Plan {
	limit := time.Duration(ms) * time.Millisecond
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return Deepen(timed, job, MaxDepth)
}
