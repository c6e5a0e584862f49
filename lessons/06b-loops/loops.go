// Package loops adds up chips and cards, one at a time.
package loops

// Pot returns 1 + 2 + 3 and so on, up to and including rounds.
func Pot(rounds int) int {
	// TODO(task 1): add each round's bet to a total, in a loop.
	return 0
}

// HighTotal returns the sum of the cards that are 7 or more.
func HighTotal(row [5]int) int {
	// TODO(task 2): visit every position, and skip the low cards.
	return 0
}

// UntilOne returns the sum of the cards before the first 1,
// or of all the cards if there is no 1.
func UntilOne(row [5]int) int {
	// TODO(task 3): add the cards, and stop at a 1.
	return 0
}
