// Counting the cards that do not help.
package duel

import (
	"slices"

	cards "hanpan/solutions/12-cards"
)

func StandOn(target int) Policy {
	return func(mine, theirs []cards.Card) bool { return Score(mine) != 0 && Score(mine) < target }
}

func Count(pile []cards.Card, test func(cards.Card) bool) int {
	return len(pile) - len(slices.DeleteFunc(slices.Clone(pile), test))
}

func Smart(mine, theirs []cards.Card) bool {
	if lead := Score(mine) - Score(theirs); lead != 0 {
		return lead < 0
	}
	balance := 0
	for _, card := range Unseen(mine, theirs) {
		if Score(With(mine, card)) <= Score(mine) {
			balance--
		} else {
			balance++
		}
	}
	return balance > 0
}
