// Package bughunt counts two things in a game of seotda.
package bughunt

// Kkeut returns the last digit of the sum of two months, each from 1 to 10.
func Kkeut(a, b int) int {
	// TODO(task 1): write a test that fails, and then mend this.
	sum := a + b
	if sum > 10 {
		sum -= 10
	}
	return sum
}

// LongestStreak returns the most rounds that were won in a row. Rounds holds
// true for each round that was won.
func LongestStreak(rounds []bool) int {
	// TODO(task 2): write a test that fails, and then mend this.
	longest, streak := 0, 0
	for _, won := range rounds {
		if won {
			streak++
		} else {
			longest = max(longest, streak)
			streak = 0
		}
	}
	return longest
}
