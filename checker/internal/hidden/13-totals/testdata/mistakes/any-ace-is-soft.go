// Task 4: every hand with an ace is called soft. It is soft only while that ace counts 11.
package totals

import cards "hanpan/solutions/12-cards"

func Total(hand []cards.Card) (total int, soft bool) {
	for _, card := range hand {
		total += card.Value()
		soft = soft || card.Rank() == cards.Ace
	}
	if soft && total+10 <= Limit {
		total += 10
	}
	return total, soft
}
