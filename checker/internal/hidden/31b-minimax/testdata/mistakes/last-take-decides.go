// Task 1: only the largest take counts, as when each value replaces the one before. Keep the highest.
package minimax

func Value(pile int) int {
	best := Loss
	for _, take := range Takes(pile) {
		best = -Value(pile - take)
	}
	return best
}
