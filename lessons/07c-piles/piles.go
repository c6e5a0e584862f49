// Package piles works on piles of cards of any size.
package piles

// Last returns the last card of the pile, or 0 if the pile is empty.
func Last(pile []int) int {
	// TODO(task 1): look at the length first.
	return 0
}

// Count returns how many cards of the pile have the value.
func Count(pile []int, value int) int {
	// TODO(task 2): visit every card with range.
	return 0
}

// AtMost returns a new pile of the cards that are limit or less, in their order.
func AtMost(pile []int, limit int) []int {
	// TODO(task 3): append those cards to an empty slice.
	return nil
}

// Numbered returns a pile of the cards from 1 to size, which must not be negative.
func Numbered(size int) []int {
	// TODO(task 4): make a slice of that length, and set each card.
	return nil
}
