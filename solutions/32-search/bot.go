// Given: the bots of this lesson and the last, in one shape.

package search

import (
	"context"
	"math/rand/v2"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
)

// Bot chooses a legal point for the side on turn. Once ctx is done, it answers
// at once with the best that it has. With no legal point it returns
// threats.ErrNoMove.
type Bot func(ctx context.Context, v renju.View) (grid.Point, error)

// MediumDepth is how many moves the medium level looks ahead.
const MediumDepth = 4

// Easy returns lesson 31's greedy bot.
func Easy(r *rand.Rand) Bot {
	return func(_ context.Context, v renju.View) (grid.Point, error) {
		return threats.Greedy(v, r)
	}
}

// Medium returns a bot that looks MediumDepth moves ahead.
func Medium(r *rand.Rand) Bot {
	return Searcher(MediumDepth, r)
}

// Searcher returns a bot that looks up to maxDepth moves ahead.
func Searcher(maxDepth int, r *rand.Rand) Bot {
	return func(ctx context.Context, v renju.View) (grid.Point, error) {
		if p, ok := threats.Urgent(v); ok {
			return p, nil
		}
		pos := NewPosition(v, r)
		if pos.Over() {
			return grid.Point{}, threats.ErrNoMove
		}
		return Deepen(ctx, pos, maxDepth), nil
	}
}
