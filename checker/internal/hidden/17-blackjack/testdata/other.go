// Wrapped sentinels, and the phases in their order with three jumps.
package blackjack

import (
	"errors"
	"fmt"

	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
)

func DealerHits(hand []cards.Card, h17 bool) bool {
	total, soft := totals.Total(hand)
	if soft && h17 {
		return total <= 17
	}
	return total <= 16
}

func CheckBet(bet, chips payout.Money) error {
	if bet <= 0 || bet/payout.Chip*payout.Chip != bet {
		return fmt.Errorf("%v: %w", bet, ErrBadBet)
	}
	if chips-bet < 0 {
		return fmt.Errorf("%v short: %w", bet-chips, ErrNoChips)
	}
	return nil
}

func Next(p Phase, facts Facts) Phase {
	if p == Peeking && facts.DealerNatural || p == Playing && !facts.LiveHand {
		return Paying
	}
	if p == Betting && !(facts.AceUp && facts.CanInsure) {
		return Peeking
	}
	return (p + 1) % 6
}

func ShortOfChips(err error) bool {
	return err != nil && (err == ErrNoChips || ShortOfChips(errors.Unwrap(err)))
}
