// Given: one way to rate a hand.

package workers

import flowers "hanpan/solutions/34-flowers"

// Longest returns the most cards that the hand holds of any one month.
func Longest(hand flowers.Set) int {
	most := 0
	for month := 1; month <= 12; month++ {
		most = max(most, (hand & flowers.OfMonth(month)).Len())
	}
	return most
}
