// Task 1: only the inner loop stops when yield returns false. Use return, not
// break.
package equity

import (
	"iter"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

func Hands(cards []hwatu.Card) iter.Seq[showdown.Hand] {
	return func(yield func(showdown.Hand) bool) {
		for i, first := range cards {
			for _, second := range cards[i+1:] {
				if !yield(showdown.Hand{first, second}) {
					break
				}
			}
		}
	}
}
