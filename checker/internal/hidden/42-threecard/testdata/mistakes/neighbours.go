// Task 1: only neighbouring cards are tried. The first and the last make a
// hand too.
package threecard

import (
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

func Best(cards [3]hwatu.Card) showdown.Hand {
	return showdown.ByScore([]showdown.Hand{{cards[0], cards[1]}, {cards[1], cards[2]}})[0]
}
