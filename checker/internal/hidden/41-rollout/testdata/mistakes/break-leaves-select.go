// Task 3: a break follows the cancel. That leaves only the select, and the
// loop goes on.
package rollout

import "context"

func Feed(ctx context.Context, count int, jobs chan<- int) {
	defer close(jobs)
	for job := range count {
		select {
		case jobs <- job:
		case <-ctx.Done():
			break
		}
	}
}
