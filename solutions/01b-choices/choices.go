// Package choices looks at a hand, and says how good it is.
package choices

// Higher returns the higher of a hand's two numbers.
func Higher(a, b int) int {
	if a > b {
		return a
	}
	return b
}

// Rate returns "strong" for a sum of 16 or more, "fair" for 9 to 15,
// and "weak" for less.
func Rate(sum int) string {
	rating := "weak"
	if sum >= 16 {
		rating = "strong"
	} else if sum >= 9 {
		rating = "fair"
	}
	return rating
}

// Prize returns the chips that a hand earns: 1, and 5 more for each 11.
func Prize(a, b int) int {
	prize := 1
	if a == 11 {
		prize += 5
	}
	if b == 11 {
		prize += 5
	}
	return prize
}
