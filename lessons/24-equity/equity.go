// Package equity works out a seotda hand's chances, and bets on them.
package equity

import (
	"iter"
	"math/rand/v2"

	hwatu "hanpan/lessons/20-hwatu"
	showdown "hanpan/lessons/22-showdown"
	betting "hanpan/lessons/23-betting"
)

// Hands yields every hand that can be made of two of the cards, once each.
func Hands(cards []hwatu.Card) iter.Seq[showdown.Hand] {
	return func(yield func(showdown.Hand) bool) {
		// TODO(task 1): yield each hand, and stop when yield returns false.
	}
}

// Equity returns the share of the pot that a hand can expect against one
// rival. A tie or a replay counts as half a win.
func Equity(mine showdown.Hand) float64 {
	// TODO(task 2): judge mine against every hand that the rival can hold.
	return 0
}

// PotOdds returns the chance at which it breaks even to pay cost for a pot
// that does not yet hold that payment.
func PotOdds(cost, pot int) float64 {
	// TODO(task 3): what share of the pot would be your payment?
	return 1
}

// Choose is a Bot that bets on its chances, and sometimes bluffs.
func Choose(v View, r *rand.Rand) betting.Action {
	// TODO(task 4): this bot never looks at its cards. Write a better one.
	return Caller(v, r)
}
