// The search minimises the replies, and returns values beyond its limits as it
// finds them.
package search

import (
	"context"
	"fmt"
	"slices"
	"time"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

func Negamax(pos Position, depth int) int {
	if pos.Over() || depth < 1 {
		return pos.Score()
	}
	var replies []int
	for _, move := range slices.Backward(pos.Moves()) {
		pos.Play(move)
		replies = append(replies, Negamax(pos, depth-1))
		pos.Undo()
	}
	return -slices.Min(replies)
}

func AlphaBeta(ctx context.Context, pos Position, depth, alpha, beta int) (int, error) {
	select {
	case <-ctx.Done():
		return 0, fmt.Errorf("search: %w", ctx.Err())
	default:
	}
	if pos.Over() || depth < 1 {
		return pos.Score(), nil
	}
	best := -Infinity
	for moves := pos.Moves(); len(moves) > 0 && best < beta; moves = moves[1:] {
		pos.Play(moves[0])
		reply, err := AlphaBeta(ctx, pos, depth-1, -beta, -max(alpha, best))
		pos.Undo()
		if err != nil {
			return 0, err
		}
		best = max(best, -reply)
	}
	return best, nil
}

func Deepen(ctx context.Context, pos Position, maxDepth int) grid.Point {
	found := pos.Moves()[:1:1]
	for len(found) <= maxDepth && ctx.Err() == nil {
		if move, err := BestMove(ctx, pos, len(found)); err == nil {
			found = append(found, move)
		}
	}
	return found[len(found)-1]
}

func Within(limit time.Duration, bot Bot) Bot {
	return func(parent context.Context, v renju.View) (grid.Point, error) {
		ctx, cancel := context.WithDeadline(parent, time.Now().Add(limit))
		p, err := bot(ctx, v)
		cancel()
		return p, err
	}
}
