// Task 2: an error returns before the move is undone. Undo first.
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
		reply, err := AlphaBeta(ctx, pos, depth-1, -beta, -alpha)
		if err != nil {
			return 0, err
		}
		pos.Undo()
		alpha = max(alpha, -reply)
		if alpha >= beta {
			break // The other side will never let the game come here.
		}
	}
	return alpha, nil
}
