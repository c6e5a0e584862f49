// Package equity works out a seotda hand's chances, and bets on them.
package equity

import (
	"iter"
	"math/rand/v2"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
)

// Hands yields every hand that can be made of two of the cards, once each.
func Hands(cards []hwatu.Card) iter.Seq[showdown.Hand] {
	return func(yield func(showdown.Hand) bool) {
		for i, first := range cards {
			for _, second := range cards[i+1:] {
				if !yield(showdown.Hand{first, second}) {
					return
				}
			}
		}
	}
}

// Equity returns the share of the pot that a hand can expect against one
// rival. A tie or a replay counts as half a win.
func Equity(mine showdown.Hand) float64 {
	var wins, deals float64
	for theirs := range Hands(hwatu.Without(mine[:])) {
		verdict := showdown.Judge([]showdown.Hand{mine, theirs})
		switch {
		case verdict.Result != showdown.Win:
			wins += 0.5
		case verdict.Winners[0] == 0:
			wins++
		}
		deals++
	}
	return wins / deals
}

// PotOdds returns the chance at which it breaks even to pay cost for a pot
// that does not yet hold that payment.
func PotOdds(cost, pot int) float64 {
	return float64(cost) / float64(pot+cost)
}

const (
	// A hand opens the betting when it expects this many times a fair share.
	openingEdge = 1.2
	// A hand raises a bet when its chance is above this.
	raisingChance = 0.6
	// A weak hand opens the betting this often.
	bluffRate = 0.15
)

// Choose is a Bot that bets on its chances, and sometimes bluffs.
func Choose(v View, r *rand.Rand) betting.Action {
	// Whoever raises probably has good cards, so a raise counts as one more rival.
	chance := Chance(v.Cards, v.Rivals()+v.Round.Raises)

	if v.Round.High() == 0 {
		fairShare := 1 / float64(len(v.Round.StillIn()))
		if chance > openingEdge*fairShare || r.Float64() < bluffRate {
			return Raiser(v, r)
		}
		return betting.Check
	}
	if chance > raisingChance {
		return Raiser(v, r)
	}
	if chance > PotOdds(v.Round.Cost(betting.Call), v.Round.Pot) {
		return betting.Call
	}
	return betting.Die
}
