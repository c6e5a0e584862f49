// Task 2: a bet of all your chips is refused. Only a bet of more than that is.
package blackjack

import payout "hanpan/solutions/16-payout"

func CheckBet(bet, chips payout.Money) error {
	if bet < payout.Chip || bet%payout.Chip != 0 {
		return ErrBadBet
	}
	if bet >= chips {
		return ErrNoChips
	}
	return nil
}
