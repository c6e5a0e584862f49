// Task 1: each card is paired with itself too. Start the inner loop one card
// further on.
package equity

import (
	"iter"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

func Hands(cards []hwatu.Card) iter.Seq[showdown.Hand] {
	return func(yield func(showdown.Hand) bool) {
		for i, first := range cards {
			for _, second := range cards[i:] {
				if !yield(showdown.Hand{first, second}) {
					return
				}
			}
		}
	}
}
