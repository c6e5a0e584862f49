// Package arrays reads and changes a row of three cards.
package arrays

// Ends returns the sum of the first card and the last.
func Ends(row [3]int) int {
	// TODO(task 1): pick the two cards by their positions.
	return 0
}

// Reversed returns the row's cards from the last to the first.
func Reversed(row [3]int) [3]int {
	// TODO(task 2): return a new array.
	return row
}

// Pick returns the card at a place, counted from 1.
// It returns 0 if the row has no such place.
func Pick(row [3]int, place int) int {
	// TODO(task 3): test the place, and then turn it into a position.
	return 0
}

// Replace returns the row with card at a place, which must be 1, 2 or 3.
func Replace(row [3]int, place, card int) [3]int {
	// TODO(task 4): change one card before you return the row.
	return row
}
