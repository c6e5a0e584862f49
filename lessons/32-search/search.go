// Package search looks several moves ahead, and stops when it is told to.
package search

import (
	"context"
	"time"

	grid "hanpan/lessons/26-grid"
)

// Negamax returns what pos is worth to the side on turn, if both sides play
// their best for depth more moves. It leaves pos as it found it.
func Negamax(pos Position, depth int) int {
	// TODO(task 1): play each move, search the reply, and undo it.
	return 0
}

// AlphaBeta returns what Negamax would, if that lies between alpha and beta.
// Otherwise it returns at most alpha or at least beta, and saves the work of
// finding out more. If ctx is done, it gives up and returns ctx's error.
func AlphaBeta(ctx context.Context, pos Position, depth, alpha, beta int) (int, error) {
	// TODO(task 2): search as Negamax does, but stop early.
	return 0, nil
}

// Deepen searches to depth 1, 2 and so on up to maxDepth, and returns the
// move of the deepest search that finished before ctx was done. If none did,
// it returns the first of pos.Moves(). The game must not be over.
func Deepen(ctx context.Context, pos Position, maxDepth int) grid.Point {
	// TODO(task 3): call BestMove ever deeper, and keep its last full answer.
	return grid.Point{}
}

// Within returns a bot that plays as bot does, with at most limit for a move.
func Within(limit time.Duration, bot Bot) Bot {
	// TODO(task 4): return a function that calls bot with a timeout.
	return bot
}
