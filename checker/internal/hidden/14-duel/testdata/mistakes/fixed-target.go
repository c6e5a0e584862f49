// Task 2: every policy stands on 17. The inner function can use target.
package duel

import (
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

func StandOn(target int) Policy {
	return func(mine, _ []cards.Card) bool {
		total, _ := totals.Total(mine)
		return total < 17
	}
}
