// Package showdown decides who wins under the full rules of seotda.
package showdown

import ranks "hanpan/lessons/21-ranks"

// Score returns the hand's score under the full rules, leaving its power aside.
func Score(h Hand) int {
	// TODO(task 1): look for the three gwang-ttaeng first.
	return ranks.ScoreCards(h)
}

// PowerOf returns the hand's power, or NoPower.
func PowerOf(h Hand) Power {
	// TODO(task 2): recognise the four hands with a power.
	return NoPower
}

// ByScore returns a copy of hands with the highest score first. Hands with
// equal scores keep their order.
func ByScore(hands []Hand) []Hand {
	// TODO(task 3): clone the slice, and sort the clone.
	return nil
}

// Judge decides a showdown among one or more hands that share no card.
func Judge(hands []Hand) Verdict {
	// TODO(task 4): find the top score, then try the five lines in order.
	return Verdict{}
}
