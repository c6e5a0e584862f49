// Task 3: the move that comes with an error replaces the last good one.
package search

import (
	"context"

	grid "hanpan/solutions/26-grid"
)

func Deepen(ctx context.Context, pos Position, maxDepth int) grid.Point {
	best := pos.Moves()[0]
	for depth := 1; depth <= maxDepth; depth++ {
		move, err := BestMove(ctx, pos, depth)
		best = move
		if err != nil {
			break
		}
	}
	return best
}
