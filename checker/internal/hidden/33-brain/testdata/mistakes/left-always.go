// Task 3: Left counts even when the match has no limit.
package brain

import "time"

func (l Limits) Budget() time.Duration {
	return min(l.Turn, l.Left/10) * 4 / 5
}
