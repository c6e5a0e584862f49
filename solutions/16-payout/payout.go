// Package payout says who won a hand of casino blackjack, and how much.
package payout

import (
	"fmt"

	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

// Money counts tenths of a chip, so that a half and a fifth of any bet of
// whole chips are exact.
type Money int64

// Chip is one play chip.
const Chip Money = 10

// String returns the amount in chips, as in "12", "7.5" or "-0.5".
func (m Money) String() string {
	sign := ""
	if m < 0 {
		sign, m = "-", -m
	}
	if m%Chip == 0 {
		return fmt.Sprintf("%s%d", sign, m/Chip)
	}
	return fmt.Sprintf("%s%d.%d", sign, m/Chip, m%Chip)
}

// IsNatural reports whether the hand is 21 in two cards, and not from a split.
func IsNatural(hand []cards.Card, split bool) bool {
	if split || len(hand) != 2 {
		return false
	}
	total, _ := totals.Total(hand)
	return total == totals.Limit
}

// Judge returns the outcome of a finished hand against the dealer's.
func Judge(hand, dealer []cards.Card, split bool) Outcome {
	total, _ := totals.Total(hand)
	dealerTotal, _ := totals.Total(dealer)
	natural, dealerNatural := IsNatural(hand, split), IsNatural(dealer, false)
	switch {
	case total > totals.Limit:
		return Bust
	case natural && !dealerNatural:
		return Natural
	case dealerNatural && !natural:
		return Lose
	case dealerTotal > totals.Limit || total > dealerTotal:
		return Win
	case total == dealerTotal:
		return Push
	default:
		return Lose
	}
}

// Net returns what the player gains on the bet. A loss is negative. A natural
// pays 3:2, or 6:5 if sixFive is set.
func Net(outcome Outcome, bet Money, sixFive bool) Money {
	switch outcome {
	case Natural:
		if sixFive {
			return bet * 6 / 5
		}
		return bet * 3 / 2
	case Win:
		return bet
	case Push:
		return 0
	case Surrendered:
		return -bet / 2
	default:
		return -bet
	}
}

// Insurance returns what the player gains by insuring the bet: a side bet of
// half as much, which pays 2:1 if the dealer has a natural.
func Insurance(bet Money, dealerNatural bool) Money {
	if dealerNatural {
		return 2 * Premium(bet)
	}
	return -Premium(bet)
}
