// Task 3: ctx is looked at only before the send, which can then wait for ever.
// Put both in one select.
package rollout

import "context"

func Feed(ctx context.Context, count int, jobs chan<- int) {
	defer close(jobs)
	for job := range count {
		if ctx.Err() != nil {
			return
		}
		jobs <- job
	}
}
