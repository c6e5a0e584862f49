// Strengths in place of cases, and a table of prices.
package payout

import (
	"strconv"

	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

func (m Money) String() string { return strconv.FormatFloat(float64(m)/10, 'f', -1, 64) }

func IsNatural(hand []cards.Card, split bool) bool {
	if split || len(hand) != 2 {
		return false
	}
	total, soft := totals.Total(hand)
	return soft && total > 20
}

func strength(hand []cards.Card, split bool) int {
	total, _ := totals.Total(hand)
	if IsNatural(hand, split) {
		return 22
	}
	if total > 21 {
		return 0
	}
	return total
}

func Judge(hand, dealer []cards.Card, split bool) Outcome {
	switch mine, theirs := strength(hand, split), strength(dealer, false); {
	case mine == 0:
		return Bust
	case mine < theirs:
		return Lose
	case mine == theirs:
		return Push
	case mine == 22:
		return Natural
	}
	return Win
}

func Net(outcome Outcome, bet Money, sixFive bool) Money {
	perChip := map[Outcome]Money{Bust: -10, Lose: -10, Surrendered: -5, Win: 10, Natural: 15}
	if sixFive {
		perChip[Natural] = 12
	}
	return bet / Chip * perChip[outcome]
}
