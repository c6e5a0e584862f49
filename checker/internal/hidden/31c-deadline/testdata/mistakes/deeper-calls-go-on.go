// Task 1: only the first call hears that the context has ended, as when the deeper calls get another context, or none.
package deadline

import (
	"context"

	minimax "hanpan/solutions/31b-minimax"
)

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
		theirs, err := Search(context.Background(), pile-take, depth-1)
		if err != nil {
			return 0, err
		}
		best = max(best, -theirs)
	}
	return best, nil
}
