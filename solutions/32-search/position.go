// Given: what a search needs from a game, and the top of the search.

package search

import (
	"context"

	grid "hanpan/solutions/26-grid"
)

// Infinity is beyond every score.
const Infinity = 1_000_000_000

// Position is a game for two sides that take turns.
type Position interface {
	// Over reports whether the game has ended.
	Over() bool
	// Moves returns the moves that are worth trying, the most promising
	// first. Unless the game is over, there is at least one.
	Moves() []grid.Point
	// Play makes one of the moves, and Undo takes back the latest.
	Play(move grid.Point)
	Undo()
	// Score guesses how good the position is for the side on turn.
	Score() int
}

// BestMove returns the move that leads to the best score at the given depth,
// which is at least 1. Of equal moves it returns the first. The game must not
// be over.
func BestMove(ctx context.Context, pos Position, depth int) (grid.Point, error) {
	moves := pos.Moves()
	best, alpha := moves[0], -Infinity
	for _, move := range moves {
		pos.Play(move)
		reply, err := AlphaBeta(ctx, pos, depth-1, -Infinity, -alpha)
		pos.Undo()
		if err != nil {
			return grid.Point{}, err
		}
		if -reply > alpha {
			best, alpha = move, -reply
		}
	}
	return best, nil
}
