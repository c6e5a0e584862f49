// Task 2: the policy looks at the score, so a bust looks like 0 and draws on. Use the
// total.
package duel

import cards "hanpan/solutions/12-cards"

func StandOn(target int) Policy {
	return func(mine, _ []cards.Card) bool { return Score(mine) < target }
}
