// Task 2: the positions are added up, not the cards. range gives the position first, and
// the card second.
package decks

func Sum(hand []int) int {
	sum := 0
	for card := range hand {
		sum += card
	}
	return sum
}
