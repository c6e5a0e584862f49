// Task 3: the channel stays open after a cancel. Use defer to close it on
// every way out.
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
