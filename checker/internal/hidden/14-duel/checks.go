// Package duel holds the hidden tests of lesson 14.
package duel

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/hidden/14-duel/probe"
	"hanpan/checker/internal/hidden/cardcases"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	score := judge.Call(probe.Score, func(hand []cards.Card) string { return fmt.Sprintf("Score(%s)", cardcases.Show(hand)) })
	standOn := judge.Call(probe.StandOn, func(in probe.Position) string {
		return fmt.Sprintf("StandOn(%d)(%s, %s)", in.Target, cardcases.Show(in.Mine), cardcases.Show(in.Theirs))
	})
	count := judge.Call(probe.Count, func(in probe.Pile) string {
		return lang.Text("Count({pile}, test), where test passes a value of {value} or more", cardcases.Show(in.Cards), in.Value)
	})
	smart := judge.Call(probe.Smart, func(in probe.Position) string {
		return fmt.Sprintf("Smart(%s, %s)", cardcases.Show(in.Mine), cardcases.Show(in.Theirs))
	})
	hand := cards.MustHand
	at := func(mine, theirs string, target int) probe.Position {
		return probe.Position{Mine: hand(mine), Theirs: hand(theirs), Target: target}
	}

	return []judge.Check{
		score.Table(1, "score-table", "A hand scores its total, or 0 over 21", []judge.Case[[]cards.Card, int]{
			{In: hand("AS KD"), Want: 21, Why: "21 has not bust."},
			{In: hand("KS QD 2C"), Want: 0, Why: "22 has bust."},
			{In: hand("AS 9D 5C"), Want: 15, Why: "The ace counts 1 here."},
		}),
		score.Compare(1, "score-compare", "Every hand is scored", func(r *rand.Rand) [][]cards.Card { return cardcases.Hands(r, 2, 3) }),
		standOn.Table(2, "stand-on-table", "The policy draws only under its target", []judge.Case[probe.Position, bool]{
			{In: at("9H 7C", "KS 2D", 17), Want: true, Why: "16 is under 17, whatever the other side holds."},
			{In: at("AH 6C", "KS QD", 17), Want: false, Why: "A soft 17 has reached 17."},
			{In: at("9H 7C", "", 15), Want: false, Why: "16 is not under 15."},
			{In: at("9H 7C QD", "", 17), Want: false, Why: "26 is not under 17, although it scores 0."},
		}),
		standOn.Compare(2, "stand-on-compare", "Each policy keeps its own target", func(r *rand.Rand) (all []probe.Position) {
			for _, mine := range cardcases.Hands(r, 2, 3) {
				all = append(all, probe.Position{Mine: mine, Target: 12 + r.IntN(10)})
			}
			return all
		}),
		count.Table(3, "count-table", "Every card that passes is counted", []judge.Case[probe.Pile, int]{
			{In: probe.Pile{Cards: hand("KS 2D 10C"), Value: 10}, Want: 2, Why: "The king and the ten pass."},
			{In: probe.Pile{Cards: hand("2S 3D"), Value: 4}, Want: 0, Why: "No card passes."},
			{In: probe.Pile{Value: 1}, Want: 0, Why: "An empty pile has no cards to count."},
			{In: probe.Pile{Cards: cards.Deck(), Value: 9}, Want: 20, Why: "Five ranks pass, in each of four suits."},
		}),
		smart.Table(4, "smart-table", "Smart compares scores, and counts when level", []judge.Case[probe.Position, bool]{
			{In: at("KS 8D", "KH 9D", 0), Want: true, Why: "18 is behind 19, so standing would lose."},
			{In: at("KS 3D", "KH 2D", 0), Want: false, Why: "13 is ahead of 12."},
			{In: at("KS 2D", "KH 9D 5C", 0), Want: false, Why: "The other side has bust, and scores 0."},
			{In: at("KS 2D", "KH 2C", 0), Want: true, Why: "The scores are level, and 34 of the 48 unseen cards help."},
			{In: at("KS 8D", "KH 8C", 0), Want: false, Why: "The scores are level, and only 12 of the 48 unseen cards help."},
			{In: at("AS KD", "AH KC", 0), Want: false, Why: "No card would bust a soft 21, but none would raise it."},
			{In: at("KS 5D", "8H 7C", 0), Want: false, Why: "The scores are level, and 23 of the 48 unseen cards help."},
			{In: at("8S 7D", "8H 7C", 0), Want: false, Why: "Exactly half of the unseen cards help, which is not more than half."},
			{In: at("KS 4D", "KH AC 3C", 0), Want: true, Why: "The scores are level, and 25 of the 47 unseen cards help."},
			{In: at("KS 2D 2H", "KH AC 3C", 0), Want: true, Why: "The scores are level, and 24 of the 46 unseen cards help."},
			{In: at("KS 2D 2H", "7H 4C 3C", 0), Want: false, Why: "With so many low cards seen, only 23 of the 46 unseen ones help."},
			{In: at("KS 4D", "7H 4C 3C", 0), Want: true, Why: "The scores are level, and 24 of the 47 unseen cards help."},
		}),
		smart.Compare(4, "smart-compare", "Smart decides any position", positions),
	}
}

// positions deals hands from one deck, of which half are level.
func positions(r *rand.Rand) (all []probe.Position) {
	deck := cards.Deck()
	for len(all) < 200 {
		for i := range 7 {
			j := i + r.IntN(len(deck)-i)
			deck[i], deck[j] = deck[j], deck[i]
		}
		mine, theirs := deck[:2+r.IntN(2)], deck[3:5+r.IntN(3)]
		if score := probe.Score(mine); score > 0 && (len(all) < 100 || score == probe.Score(theirs)) {
			all = append(all, probe.Position{Mine: slices.Clone(mine), Theirs: slices.Clone(theirs)})
		}
	}
	return all
}
