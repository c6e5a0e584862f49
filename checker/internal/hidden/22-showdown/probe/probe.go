// Package probe calls lesson 22.
package probe

import showdown "hanpan/solutions/22-showdown"

// Score calls showdown.Score.
func Score(h showdown.Hand) int { return showdown.Score(h) }

// PowerOf calls showdown.PowerOf.
func PowerOf(h showdown.Hand) showdown.Power { return showdown.PowerOf(h) }

// Sorted is what ByScore returns, and its argument afterwards.
type Sorted struct{ Result, Hands []showdown.Hand }

// ByScore calls showdown.ByScore.
func ByScore(hands []showdown.Hand) Sorted { return Sorted{showdown.ByScore(hands), hands} }

// Judge calls showdown.Judge.
func Judge(hands []showdown.Hand) showdown.Verdict { return showdown.Judge(hands) }

// AfterJudge returns the argument of showdown.Judge afterwards.
func AfterJudge(hands []showdown.Hand) []showdown.Hand {
	showdown.Judge(hands)
	return hands
}
