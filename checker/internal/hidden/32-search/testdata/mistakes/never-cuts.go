// Task 2: no move is ever skipped. The loop must end as soon as alpha reaches beta. A
// continue does not end it, and neither does a break inside a switch.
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
		pos.Undo()
		if err != nil {
			return 0, err
		}
		alpha = max(alpha, -reply)
	}
	return alpha, nil
}
