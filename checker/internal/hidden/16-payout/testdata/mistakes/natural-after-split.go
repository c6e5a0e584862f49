// Task 2: 21 after a split counts as a natural.
package payout

import (
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

func IsNatural(hand []cards.Card, split bool) bool {
	total, _ := totals.Total(hand)
	return total == totals.Limit && len(hand) == 2
}
