// Task 4: an ace is valued as soon as it is met, so later cards cannot bring it down to 1.
// Decide after the loop.
package totals

import cards "hanpan/solutions/12-cards"

func Total(hand []cards.Card) (total int, soft bool) {
	for _, card := range hand {
		total += card.Value()
		if card.Rank() == cards.Ace && total+10 <= Limit {
			total, soft = total+10, true
		}
	}
	return total, soft
}
