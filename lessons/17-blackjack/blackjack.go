// Package blackjack is the casino game: a shoe, bets, doubles and splits.
package blackjack

// Go refuses an import that is not used. Remove the // before one when you need it.
import (
	// "errors"

	cards "hanpan/lessons/12-cards"
	// totals "hanpan/lessons/13-totals"
	payout "hanpan/lessons/16-payout"
)

// DealerHits reports whether the dealer draws to the hand: under 17, and on
// a soft 17 too if h17 is set.
func DealerHits(hand []cards.Card, h17 bool) bool {
	// TODO(task 1): use the total, and whether it is soft.
	return false
}

// CheckBet returns nil if a player with these chips may make the bet.
func CheckBet(bet, chips payout.Money) error {
	// TODO(task 2): return ErrBadBet, ErrNoChips or nil.
	return nil
}

// CheckSplit returns nil if the hand may be split by a player who holds that
// many hands, and has these chips besides the bets on the table.
func CheckSplit(hand Hand, hands int, chips payout.Money) error {
	// TODO(task 3): return the first reason against a split, or nil.
	return nil
}

// Next returns the phase that follows when phase p is done.
func Next(p Phase, facts Facts) Phase {
	// TODO(task 4): follow the arrows of the diagram.
	return Betting
}

// ShortOfChips reports whether err, however it is wrapped, refuses something
// only because the player cannot pay for it.
func ShortOfChips(err error) bool {
	// TODO(task 5): look for ErrNoChips inside err.
	return false
}
