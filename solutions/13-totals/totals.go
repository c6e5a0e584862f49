// Package totals counts a blackjack hand, in which an ace is 1 or 11.
package totals

import cards "hanpan/solutions/12-cards"

// Limit is the highest total that has not bust.
const Limit = 21

// Total returns the best total of the hand, and whether an ace counts 11 in it.
func Total(hand []cards.Card) (total int, soft bool) {
	hasAce := false
	for _, card := range hand {
		total += card.Value()
		if card.Rank() == cards.Ace {
			hasAce = true
		}
	}
	// Two aces at 11 would bust, so at most one is raised from 1.
	if hasAce && total+10 <= Limit {
		return total + 10, true
	}
	return total, false
}
