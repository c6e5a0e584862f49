// Task 3: a hand of three cards may be split. It must hold exactly two.
package blackjack

import payout "hanpan/solutions/16-payout"

func CheckSplit(hand Hand, hands int, chips payout.Money) error {
	switch {
	case len(hand.Cards) < 2:
		return ErrNotTwoCards
	case hand.Cards[0].Value() != hand.Cards[1].Value():
		return ErrNotPair
	case hands >= MaxHands:
		return ErrTooManyHands
	case hand.Bet > chips:
		return ErrNoChips
	}
	return nil
}
