// Task 1: the search goes on after its context has ended. A context stops nothing by itself: ask ctx.Err().
package deadline

import (
	"context"

	minimax "hanpan/solutions/31b-minimax"
)

func Search(ctx context.Context, pile, depth int) (int, error) {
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
