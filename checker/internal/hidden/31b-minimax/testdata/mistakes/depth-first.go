// Task 3: an empty pile is unknown at depth 0, as when the depth is tested before the pile.
package minimax

func Search(pile, depth int) int {
	if depth == 0 {
		return Unknown
	}
	best := Loss
	for _, take := range Takes(pile) {
		best = max(best, -Search(pile-take, depth-1))
	}
	return best
}
