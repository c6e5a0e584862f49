// Task 3: the new hand shares its memory with the old one, so append writes behind the
// old hand. Neither other := hand nor hand[:] makes a copy: the cards must go into a new
// slice.
package decks

func With(hand []int, card int) []int {
	return append(hand, card)
}
