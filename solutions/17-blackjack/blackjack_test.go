package blackjack

import (
	"errors"
	"fmt"
	"testing"

	cards "hanpan/solutions/12-cards"
	payout "hanpan/solutions/16-payout"
)

func TestDealerHits(t *testing.T) {
	for _, h17 := range []bool{false, true} {
		if got := DealerHits(cards.MustHand("AS 6D"), h17); got != h17 {
			t.Errorf("DealerHits(AS 6D, %t) = %t, want %t", h17, got, h17)
		}
	}
}

func TestCheckBet(t *testing.T) {
	if err := CheckBet(5*payout.Chip, 5*payout.Chip); err != nil {
		t.Errorf("betting 5 of 5 chips: got %v, want no error", err)
	}
	if err := CheckBet(6*payout.Chip, 5*payout.Chip); !errors.Is(err, ErrNoChips) {
		t.Errorf("betting 6 of 5 chips: got %v, want ErrNoChips", err)
	}
}

func TestCheckSplit(t *testing.T) {
	hand := Hand{Cards: cards.MustHand("KS 10D"), Bet: payout.Chip}
	if err := CheckSplit(hand, 1, Bankroll); err != nil {
		t.Errorf("splitting KS 10D: got %v, want no error", err)
	}
	if err := CheckSplit(hand, 4, Bankroll); !errors.Is(err, ErrTooManyHands) {
		t.Errorf("splitting one of four hands: got %v, want ErrTooManyHands", err)
	}
}

func TestNext(t *testing.T) {
	if got := Next(Betting, Facts{AceUp: true, CanInsure: true}); got != Insuring {
		t.Errorf("after Betting, with an ace up: got %v, want Insuring", got)
	}
	if got := Next(Playing, Facts{LiveHand: false}); got != Paying {
		t.Errorf("after Playing, with no live hand: got %v, want Paying", got)
	}
}

func TestShortOfChips(t *testing.T) {
	if !ShortOfChips(fmt.Errorf("cannot split: %w", ErrNoChips)) {
		t.Error("ShortOfChips misses a wrapped ErrNoChips")
	}
	if ShortOfChips(nil) {
		t.Error("ShortOfChips(nil) = true, want false")
	}
}
