// Task 3: a pair needs the same rank. The same value is enough, so a king and a ten may be
// split.
package blackjack

import payout "hanpan/solutions/16-payout"

func CheckSplit(hand Hand, hands int, chips payout.Money) error {
	switch {
	case len(hand.Cards) != 2:
		return ErrNotTwoCards
	case hand.Cards[0].Rank() != hand.Cards[1].Rank():
		return ErrNotPair
	case hands >= MaxHands:
		return ErrTooManyHands
	case hand.Bet > chips:
		return ErrNoChips
	}
	return nil
}
