// Task 3: the caller cannot stop the job, as when the timeout is built on context.Background() and not on ctx.
package deadline

import (
	"context"
	"time"
)

func Think(ctx context.Context, job Job, ms int) Plan {
	limit := time.Duration(ms) * time.Millisecond
	timed, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	return Deepen(timed, job, MaxDepth)
}
