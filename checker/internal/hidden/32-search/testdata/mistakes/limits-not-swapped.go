// Task 2: the limits are negated but not swapped. The deeper call gets -beta
// first, then -alpha.
package search

import "context"

func AlphaBeta(ctx context.Context, pos Position, depth, alpha, beta int) (int, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if depth == 0 || pos.Over() {
		return pos.Score(), nil
	}
	for _, move := range pos.Moves() {
		pos.Play(move)
		reply, err := AlphaBeta(ctx, pos, depth-1, -alpha, -beta)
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
