// Package choices looks at a hand, and says how good it is.
package choices

// Higher returns the higher of a hand's two numbers.
func Higher(a, b int) int {
	// TODO(task 1): choose between a and b, with if.
	return 0
}

// Rate returns "strong" for a sum of 16 or more, "fair" for 9 to 15,
// and "weak" for less.
func Rate(sum int) string {
	// TODO(task 2): choose one of the three words.
	return ""
}

// Prize returns the chips that a hand earns: 1, and 5 more for each 11.
func Prize(a, b int) int {
	// TODO(task 3): start a variable at 1, and add to it for each 11.
	return 0
}
