// Task 3: the loop goes on after the cancel. That happens if the case for ctx.Done() does
// nothing, and also with a break, which leaves only the select.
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
