// Package piles works on piles of cards of any size.
package piles

// Last returns the last card of the pile, or 0 if the pile is empty.
func Last(pile []int) int {
	if len(pile) == 0 {
		return 0
	}
	return pile[len(pile)-1]
}

// Count returns how many cards of the pile have the value.
func Count(pile []int, value int) int {
	count := 0
	for _, card := range pile {
		if card == value {
			count++
		}
	}
	return count
}

// AtMost returns a new pile of the cards that are limit or less, in their order.
func AtMost(pile []int, limit int) []int {
	var kept []int
	for _, card := range pile {
		if card <= limit {
			kept = append(kept, card)
		}
	}
	return kept
}

// Numbered returns a pile of the cards from 1 to size, which must not be negative.
func Numbered(size int) []int {
	pile := make([]int, size)
	for i := range pile {
		pile[i] = i + 1
	}
	return pile
}
