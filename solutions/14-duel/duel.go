// Package duel is twenty-one with a real deck, against a hidden hand.
package duel

import (
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

// Policy reports whether to draw another card to mine, against theirs.
type Policy func(mine, theirs []cards.Card) bool

// Score returns the hand's total, or 0 if it has bust.
func Score(hand []cards.Card) int {
	total, _ := totals.Total(hand)
	if total > totals.Limit {
		return 0
	}
	return total
}

// StandOn returns a policy that draws until its total is target or more.
func StandOn(target int) Policy {
	return func(mine, _ []cards.Card) bool {
		total, _ := totals.Total(mine)
		return total < target
	}
}

// Count returns how many cards of the pile pass the test.
func Count(pile []cards.Card, test func(cards.Card) bool) int {
	count := 0
	for _, card := range pile {
		if test(card) {
			count++
		}
	}
	return count
}

// Smart is the policy for the side that draws last. It draws when behind and
// stands when ahead. When level, it draws if more than half of the unseen
// cards would raise its score. Mine must not have bust.
func Smart(mine, theirs []cards.Card) bool {
	score := Score(mine)
	switch {
	case score < Score(theirs):
		return true
	case score > Score(theirs):
		return false
	}
	unseen := Unseen(mine, theirs)
	helpful := Count(unseen, func(card cards.Card) bool {
		return Score(With(mine, card)) > score
	})
	return 2*helpful > len(unseen)
}
