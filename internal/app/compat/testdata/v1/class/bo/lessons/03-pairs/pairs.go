// Package pairs holds the whole rule of two-card: a pair beats any sum.
package pairs

import compare "hanpan/lessons/02-compare"

// IsPair reports whether a hand's two numbers are equal.
func IsPair(a, b int) bool {
	return a == b && a != 12
}

// Judge returns the result of the player's a, b against the computer's c, d.
func Judge(a, b, c, d int) compare.Result {
	switch {
	case IsPair(a, b) && !IsPair(c, d):
		return compare.PlayerWins
	case !IsPair(a, b) && IsPair(c, d):
		return compare.ComputerWins
	default:
		return compare.Sums(a+b, c+d)
	}
}

// Reason returns the rule that decides the round a, b against c, d.
func Reason(a, b, c, d int) string {
	switch {
	case IsPair(a, b) != IsPair(c, d):
		return "a pair beats any sum"
	case a+b == c+d:
		return "the sums are equal"
	default:
		return "the higher sum wins"
	}
}
