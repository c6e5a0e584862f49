// Task 3: split is passed on for the dealer's hand too. The dealer never splits.
package payout

import (
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

func Judge(hand, dealer []cards.Card, split bool) Outcome {
	total, _ := totals.Total(hand)
	other, _ := totals.Total(dealer)
	switch {
	case total > totals.Limit:
		return Bust
	case IsNatural(hand, split) && !IsNatural(dealer, split):
		return Natural
	case IsNatural(dealer, split) && !IsNatural(hand, split):
		return Lose
	case other > totals.Limit, total > other:
		return Win
	case total == other:
		return Push
	}
	return Lose
}
