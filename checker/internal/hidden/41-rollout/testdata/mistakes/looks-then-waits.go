// Task 3: a cancel does not end a send that is already waiting. The send must be a case
// of its own beside ctx.Done(), not after the select or under its default.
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
