// Package search looks several moves ahead, and stops when it is told to.
package search

import (
	"context"
	"time"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

// Negamax returns what pos is worth to the side on turn, if both sides play
// their best for depth more moves. It leaves pos as it found it.
func Negamax(pos Position, depth int) int {
	if depth == 0 || pos.Over() {
		return pos.Score()
	}
	best := -Infinity
	for _, move := range pos.Moves() {
		pos.Play(move)
		best = max(best, -Negamax(pos, depth-1))
		pos.Undo()
	}
	return best
}

// AlphaBeta returns what Negamax would, if that lies between alpha and beta.
// Otherwise it returns at most alpha or at least beta, and saves the work of
// finding out more. If ctx is done, it gives up and returns ctx's error.
func AlphaBeta(ctx context.Context, pos Position, depth, alpha, beta int) (int, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if depth == 0 || pos.Over() {
		return pos.Score(), nil
	}
	for _, move := range pos.Moves() {
		pos.Play(move)
		reply, err := AlphaBeta(ctx, pos, depth-1, -beta, -alpha)
		pos.Undo()
		if err != nil {
			return 0, err
		}
		alpha = max(alpha, -reply)
		if alpha >= beta {
			break // The other side will never let the game come here.
		}
	}
	return alpha, nil
}

// Deepen searches to depth 1, 2 and so on up to maxDepth, and returns the
// move of the deepest search that finished before ctx was done. If none did,
// it returns the first of pos.Moves(). The game must not be over.
func Deepen(ctx context.Context, pos Position, maxDepth int) grid.Point {
	best := pos.Moves()[0]
	for depth := 1; depth <= maxDepth; depth++ {
		move, err := BestMove(ctx, pos, depth)
		if err != nil {
			break
		}
		best = move
	}
	return best
}

// Within returns a bot that plays as bot does, with at most limit for a move.
func Within(limit time.Duration, bot Bot) Bot {
	return func(ctx context.Context, v renju.View) (grid.Point, error) {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return bot(ctx, v)
	}
}
