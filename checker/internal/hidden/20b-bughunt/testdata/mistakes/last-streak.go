// Task 2: the result is the streak at the very end, even when an earlier one was longer.
package bughunt

func LongestStreak(rounds []bool) int {
	streak := 0
	for _, won := range rounds {
		if won {
			streak++
		} else {
			streak = 0
		}
	}
	return streak
}
