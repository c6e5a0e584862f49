// Package duel is twenty-one with a real deck, against a hidden hand.
package duel

// Go refuses an import that is not used. Remove the // before one when you need it.
import (
	cards "hanpan/lessons/12-cards"
	// totals "hanpan/lessons/13-totals"
)

// Policy reports whether to draw another card to mine, against theirs.
type Policy func(mine, theirs []cards.Card) bool

// Score returns the hand's total, or 0 if it has bust.
func Score(hand []cards.Card) int {
	// TODO(task 1): use totals.Total.
	return 0
}

// StandOn returns a policy that draws until its total is target or more.
func StandOn(target int) Policy {
	// TODO(task 2): make the function below look at mine and target.
	return func(mine, theirs []cards.Card) bool {
		return false
	}
}

// Count returns how many cards of the pile pass the test.
func Count(pile []cards.Card, test func(cards.Card) bool) int {
	// TODO(task 3): call test on each card.
	return 0
}

// Smart is the policy for the side that draws last. It draws when behind and
// stands when ahead. When level, it draws if more than half of the unseen
// cards would raise its score. Mine must not have bust.
func Smart(mine, theirs []cards.Card) bool {
	// TODO(task 4): compare the scores, and count the helpful cards when level.
	return false
}
