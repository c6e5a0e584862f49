// Task 4: every ace counts 11.
package totals

import cards "hanpan/solutions/12-cards"

func Total(hand []cards.Card) (total int, soft bool) {
	for _, card := range hand {
		total += card.Value()
		if card.Rank() == cards.Ace {
			total, soft = total+10, true
		}
	}
	return total, soft
}
