// Package probe calls lesson 14.
package probe

import (
	cards "hanpan/solutions/12-cards"
	duel "hanpan/solutions/14-duel"
)

func Score(hand []cards.Card) int { return duel.Score(hand) }

type Position struct {
	Mine, Theirs []cards.Card
	Target       int
}

// StandOn makes a second policy before it asks the first, which must not care.
func StandOn(in Position) bool {
	policy := duel.StandOn(in.Target)
	duel.StandOn(0)
	return policy(in.Mine, in.Theirs)
}

// Pile is counted with a test for cards of at least the given Value.
type Pile struct {
	Cards []cards.Card
	Value int
}

func Count(in Pile) int {
	return duel.Count(in.Cards, func(card cards.Card) bool { return card.Value() >= in.Value })
}

func Smart(in Position) bool { return duel.Smart(in.Mine, in.Theirs) }
