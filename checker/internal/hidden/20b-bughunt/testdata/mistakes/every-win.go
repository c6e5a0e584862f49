// Task 2: every win is counted, in a row or not. A loss must set the streak back to 0.
package bughunt

func LongestStreak(rounds []bool) int {
	longest, streak := 0, 0
	for _, won := range rounds {
		if won {
			streak++
			longest = max(longest, streak)
		}
	}
	return longest
}
