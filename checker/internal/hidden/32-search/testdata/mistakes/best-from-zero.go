// Task 1: the best value starts at 0, so a position where every move is bad
// seems even. Start from -Infinity.
package search

func Negamax(pos Position, depth int) int {
	if depth == 0 || pos.Over() {
		return pos.Score()
	}
	best := 0
	for _, move := range pos.Moves() {
		pos.Play(move)
		best = max(best, -Negamax(pos, depth-1))
		pos.Undo()
	}
	return best
}
