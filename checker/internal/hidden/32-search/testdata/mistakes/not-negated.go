// Task 1: the deeper result is not negated. It is the other side's score, so
// their gain is your loss.
package search

func Negamax(pos Position, depth int) int {
	if depth == 0 || pos.Over() {
		return pos.Score()
	}
	best := -Infinity
	for _, move := range pos.Moves() {
		pos.Play(move)
		best = max(best, Negamax(pos, depth-1))
		pos.Undo()
	}
	return best
}
