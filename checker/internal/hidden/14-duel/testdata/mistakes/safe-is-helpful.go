// Task 4: every card that does not bust counts as helpful. A soft hand can fall without
// busting: count the cards that raise the score.
package duel

import cards "hanpan/solutions/12-cards"

func Smart(mine, theirs []cards.Card) bool {
	if Score(mine) != Score(theirs) {
		return Score(mine) < Score(theirs)
	}
	unseen := Unseen(mine, theirs)
	helpful := Count(unseen, func(card cards.Card) bool { return Score(With(mine, card)) > 0 })
	return 2*helpful > len(unseen)
}
