// Task 2: the job is never done at maxDepth itself, as when the loop has < for <=.
package deadline

import (
	"context"
)

func Deepen(ctx context.Context, job Job, maxDepth int) Plan {
	finished := Plan{Take: 1}
	for depth := 1; depth < maxDepth; depth++ {
		plan, err := job(ctx, depth)
		if err != nil {
			break
		}
		finished = plan
	}
	return finished
}
