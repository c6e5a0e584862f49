// Task 3: the deepest search is one short. maxDepth itself is searched too.
package search

import (
	"context"

	grid "hanpan/solutions/26-grid"
)

func Deepen(ctx context.Context, pos Position, maxDepth int) grid.Point {
	best := pos.Moves()[0]
	for depth := 1; depth < maxDepth; depth++ {
		move, err := BestMove(ctx, pos, depth)
		if err != nil {
			break
		}
		best = move
	}
	return best
}
