// Package blackjack is the casino game: a shoe, bets, doubles and splits.
package blackjack

import (
	"errors"

	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
)

// DealerHits reports whether the dealer draws to the hand: under 17, and on
// a soft 17 too if h17 is set.
func DealerHits(hand []cards.Card, h17 bool) bool {
	total, soft := totals.Total(hand)
	return total < 17 || (total == 17 && soft && h17)
}

// CheckBet returns nil if a player with these chips may make the bet.
func CheckBet(bet, chips payout.Money) error {
	switch {
	case bet < payout.Chip || bet%payout.Chip != 0:
		return ErrBadBet
	case bet > chips:
		return ErrNoChips
	}
	return nil
}

// CheckSplit returns nil if the hand may be split by a player who holds that
// many hands, and has these chips besides the bets on the table.
func CheckSplit(hand Hand, hands int, chips payout.Money) error {
	switch {
	case len(hand.Cards) != 2:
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

// Next returns the phase that follows when phase p is done.
func Next(p Phase, facts Facts) Phase {
	switch p {
	case Betting:
		if facts.AceUp && facts.CanInsure {
			return Insuring
		}
		return Peeking
	case Insuring:
		return Peeking
	case Peeking:
		if facts.DealerNatural {
			return Paying
		}
		return Playing
	case Playing:
		if facts.LiveHand {
			return Drawing
		}
		return Paying
	case Drawing:
		return Paying
	default:
		return Betting
	}
}

// ShortOfChips reports whether err, however it is wrapped, refuses something
// only because the player cannot pay for it.
func ShortOfChips(err error) bool {
	return errors.Is(err, ErrNoChips)
}
