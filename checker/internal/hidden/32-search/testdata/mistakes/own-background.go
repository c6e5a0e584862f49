// Task 4: the timeout is built on context.Background(), so the caller can no
// longer cancel the bot.
package search

import (
	"context"
	"time"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

func Within(limit time.Duration, bot Bot) Bot {
	return func(ctx context.Context, v renju.View) (grid.Point, error) {
		ctx, cancel := context.WithTimeout(context.Background(), limit)
		defer cancel()
		return bot(ctx, v)
	}
}
