// Task 2: the empty plan of a stopped job is returned, as when the plan is stored before the error is tested.
package deadline

import (
	"context"
)

func Deepen(ctx context.Context, job Job, maxDepth int) Plan {
	finished := Plan{Take: 1}
	for depth := 1; depth <= maxDepth; depth++ {
		plan, err := job(ctx, depth)
		finished = plan
		if err != nil {
			break
		}
	}
	return finished
}
