// Package bughunt counts two things in a game of seotda.
package bughunt

// Kkeut returns the last digit of the sum of two months, each from 1 to 10.
func Kkeut(a, b int) int {
	return (a + b) % 10
}

// LongestStreak returns the most rounds that were won in a row. Rounds holds
// true for each round that was won.
func LongestStreak(rounds []bool) int {
	longest, streak := 0, 0
	for _, won := range rounds {
		if won {
			streak++
			longest = max(longest, streak)
		} else {
			streak = 0
		}
	}
	return longest
}
