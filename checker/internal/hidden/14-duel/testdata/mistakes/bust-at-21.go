// Task 1: 21 counts as a bust. Only a total over 21 does.
package duel

import (
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

func Score(hand []cards.Card) int {
	total, _ := totals.Total(hand)
	if total >= totals.Limit {
		return 0
	}
	return total
}
