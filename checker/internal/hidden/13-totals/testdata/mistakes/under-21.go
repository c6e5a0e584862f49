// Task 4: an ace counts 11 only if the total stays under 21. Exactly 21 fits too.
package totals

import cards "hanpan/solutions/12-cards"

func Total(hand []cards.Card) (total int, soft bool) {
	for _, card := range hand {
		total += card.Value()
		soft = soft || card.Rank() == cards.Ace
	}
	if soft && total+10 < Limit {
		return total + 10, true
	}
	return total, false
}
