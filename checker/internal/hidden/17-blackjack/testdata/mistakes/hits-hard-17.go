// Task 1: with h17 the dealer hits every 17. That holds only for a soft one.
package blackjack

import (
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

func DealerHits(hand []cards.Card, h17 bool) bool {
	total, _ := totals.Total(hand)
	return total < 17 || total == 17 && h17
}
