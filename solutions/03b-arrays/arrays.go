// Package arrays reads and changes a row of three cards.
package arrays

// Ends returns the sum of the first card and the last.
func Ends(row [3]int) int {
	return row[0] + row[2]
}

// Reversed returns the row's cards from the last to the first.
func Reversed(row [3]int) [3]int {
	return [3]int{row[2], row[1], row[0]}
}

// Pick returns the card at a place, counted from 1.
// It returns 0 if the row has no such place.
func Pick(row [3]int, place int) int {
	if place < 1 || place > len(row) {
		return 0
	}
	return row[place-1]
}

// Replace returns the row with card at a place, which must be 1, 2 or 3.
func Replace(row [3]int, place, card int) [3]int {
	row[place-1] = card
	return row
}
