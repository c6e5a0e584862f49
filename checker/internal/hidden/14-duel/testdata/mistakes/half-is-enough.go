// Task 4: half of the unseen cards are enough. It takes more than half.
package duel

import cards "hanpan/solutions/12-cards"

func Smart(mine, theirs []cards.Card) bool {
	if Score(mine) != Score(theirs) {
		return Score(mine) < Score(theirs)
	}
	unseen := Unseen(mine, theirs)
	helpful := Count(unseen, func(card cards.Card) bool { return Score(With(mine, card)) > Score(mine) })
	return 2*helpful >= len(unseen)
}
