// Task 1: every hand comes twice, once in each order. Pair a card only with
// the cards after it.
package equity

import (
	"iter"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

func Hands(cards []hwatu.Card) iter.Seq[showdown.Hand] {
	return func(yield func(showdown.Hand) bool) {
		for _, first := range cards {
			for _, second := range cards {
				if first != second && !yield(showdown.Hand{first, second}) {
					return
				}
			}
		}
	}
}
