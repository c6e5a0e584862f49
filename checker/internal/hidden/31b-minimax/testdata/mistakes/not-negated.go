// Task 1: every pile is a loss, as when the other player's value is not negated.
package minimax

func Value(pile int) int {
	best := Loss
	for _, take := range Takes(pile) {
		best = max(best, Value(pile-take))
	}
	return best
}
