// Package payout says who won a hand of casino blackjack, and how much.
package payout

// Go refuses an import that is not used. Remove the // before one when you need it.
import (
	"fmt"

	cards "hanpan/lessons/12-cards"
	// totals "hanpan/lessons/13-totals"
)

// Money counts tenths of a chip, so that a half and a fifth of any bet of
// whole chips are exact.
type Money int64

// Chip is one play chip.
const Chip Money = 10

// String returns the amount in chips, as in "12", "7.5" or "-0.5".
func (m Money) String() string {
	// TODO(task 1): this shows tenths. Show chips.
	return fmt.Sprintf("%d", int64(m))
}

// IsNatural reports whether the hand is 21 in two cards, and not from a split.
func IsNatural(hand []cards.Card, split bool) bool {
	// TODO(task 2): three things must hold.
	return false
}

// Judge returns the outcome of a finished hand against the dealer's.
func Judge(hand, dealer []cards.Card, split bool) Outcome {
	// TODO(task 3): go through the rules in their order.
	return Open
}

// Net returns what the player gains on the bet. A loss is negative. A natural
// pays 3:2, or 6:5 if sixFive is set.
func Net(outcome Outcome, bet Money, sixFive bool) Money {
	// TODO(task 4): pay each outcome.
	return 0
}

// Insurance returns what the player gains by insuring the bet: a side bet of
// half as much, which pays 2:1 if the dealer has a natural.
func Insurance(bet Money, dealerNatural bool) Money {
	// TODO(task 5): win twice the premium, or lose it.
	return 0
}
