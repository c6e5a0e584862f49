// Task 3: the card is appended to the hand itself. If there is room behind the hand,
// append writes there. Copy the hand first.
package decks

func With(hand []int, card int) []int {
	return append(hand, card)
}
