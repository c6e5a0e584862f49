// Package probe calls lesson 17.
package probe

import (
	"errors"
	"fmt"

	cards "hanpan/solutions/12-cards"
	payout "hanpan/solutions/16-payout"
	blackjack "hanpan/solutions/17-blackjack"
)

type Dealer struct {
	Hand []cards.Card
	H17  bool
}

func DealerHits(in Dealer) bool { return blackjack.DealerHits(in.Hand, in.H17) }

// Another stands before the words of an error that is none of the lesson's.
const Another = "another error, which says: "

// sentinel names the variable that err is, or wraps.
func sentinel(err error) string {
	switch {
	case err == nil:
		return "nil"
	case errors.Is(err, blackjack.ErrBadBet):
		return "ErrBadBet"
	case errors.Is(err, blackjack.ErrNoChips):
		return "ErrNoChips"
	case errors.Is(err, blackjack.ErrNotTwoCards):
		return "ErrNotTwoCards"
	case errors.Is(err, blackjack.ErrNotPair):
		return "ErrNotPair"
	case errors.Is(err, blackjack.ErrTooManyHands):
		return "ErrTooManyHands"
	}
	return Another + err.Error()
}

type Stake struct {
	Cards      []cards.Card
	Hands      int
	Bet, Chips payout.Money
}

func CheckBet(in Stake) string { return sentinel(blackjack.CheckBet(in.Bet, in.Chips)) }

func CheckSplit(in Stake) string {
	return sentinel(blackjack.CheckSplit(blackjack.Hand{Cards: in.Cards, Bet: in.Bet, Split: in.Hands > 1}, in.Hands, in.Chips))
}

type Moment struct {
	Phase blackjack.Phase
	Facts blackjack.Facts
}

func Next(in Moment) blackjack.Phase { return blackjack.Next(in.Phase, in.Facts) }

// ShortOfChips takes the Go expression of an error.
func ShortOfChips(expression string) bool {
	wrapped := fmt.Errorf("cannot split: %w", blackjack.ErrNoChips)
	return blackjack.ShortOfChips(map[string]error{
		Bare:      blackjack.ErrNoChips,
		Wrapped:   wrapped,
		Twice:     fmt.Errorf("hand 2: %w", wrapped),
		Other:     fmt.Errorf("cannot split: %w", blackjack.ErrNotPair),
		LookAlike: errors.New(blackjack.ErrNoChips.Error()),
	}[expression])
}

// The errors that ShortOfChips knows. Any other stands for nil.
const (
	Bare      = `ErrNoChips`
	Wrapped   = `fmt.Errorf("cannot split: %w", ErrNoChips)`
	Twice     = `fmt.Errorf("hand 2: %w", ` + Wrapped + `)`
	Other     = `fmt.Errorf("cannot split: %w", ErrNotPair)`
	LookAlike = `errors.New("you do not have the chips")`
)
