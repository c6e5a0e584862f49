// Package pairs holds the whole rule of two-card: a pair beats any sum.
package pairs

import compare "hanpan/lessons/02-compare"

// IsPair reports whether a hand's two numbers are equal.
func IsPair(a, b int) bool {
	// TODO(task 1): compare the two numbers.
	return false
}

// Judge returns the result of the player's a, b against the computer's c, d.
func Judge(a, b, c, d int) compare.Result {
	// TODO(task 2): look at the pairs first, and then at the sums.
	return compare.Draw
}

// Reason returns the rule that decides the round a, b against c, d.
func Reason(a, b, c, d int) string {
	// TODO(task 3): return one of the three reasons.
	return ""
}
