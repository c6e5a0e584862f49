// Task 1: the deck starts as 52 zeros, and the values are appended after them. Start with
// an empty slice.
package decks

func New() []int {
	deck := make([]int, 52)
	for range 4 {
		deck = append(deck, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 11)
	}
	return deck
}
