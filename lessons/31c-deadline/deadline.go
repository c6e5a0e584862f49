// Package deadline makes the last-stone bot stop thinking when it is told to.
package deadline

import (
	"context"

	minimax "hanpan/lessons/31b-minimax"
)

// Search returns what the pile is worth to the player on turn, looking depth
// moves ahead. If ctx ends first, it returns 0 and ctx's error.
func Search(ctx context.Context, pile, depth int) (int, error) {
	// TODO(task 1): lesson 31b's Search, which first asks ctx.Err().
	return minimax.Unknown, nil
}

// Deepen does the job at depth 1, 2 and so on up to maxDepth, and returns the
// last plan that was finished. If none was, the plan is to take 1.
func Deepen(ctx context.Context, job Job, maxDepth int) Plan {
	// TODO(task 2): go one deeper each time, and keep the last finished plan.
	return Plan{}
}

// Think deepens the job up to MaxDepth, but stops after ms milliseconds, or
// when ctx ends.
func Think(ctx context.Context, job Job, ms int) Plan {
	// TODO(task 3): make a context with a timeout, and give it to Deepen.
	return Plan{}
}
