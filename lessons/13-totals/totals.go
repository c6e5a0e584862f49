// Package totals counts a blackjack hand, in which an ace is 1 or 11.
package totals

import cards "hanpan/lessons/12-cards"

// Limit is the highest total that has not bust.
const Limit = 21

// Total returns the best total of the hand, and whether an ace counts 11 in it.
func Total(hand []cards.Card) (total int, soft bool) {
	// TODO(task 4): count the hand, now that your cases can test it.
	return 0, false
}
