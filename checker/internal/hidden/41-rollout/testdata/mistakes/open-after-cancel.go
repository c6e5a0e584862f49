// Task 3: the channel stays open after a cancel. It must be closed on every way out, and
// a defer sees to that only if it stands before the loop.
package rollout

import "context"

func Feed(ctx context.Context, count int, jobs chan<- int) {
	for job := range count {
		select {
		case jobs <- job:
		case <-ctx.Done():
			return
		}
	}
	close(jobs)
}
