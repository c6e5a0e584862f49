// Task 3: the time is far too short, as when ms is not multiplied by time.Millisecond. A bare Duration counts nanoseconds.
package deadline

import (
	"context"
	"time"
)

func Think(ctx context.Context, job Job, ms int) Plan {
	limit := time.Duration(ms)
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return Deepen(timed, job, MaxDepth)
}
