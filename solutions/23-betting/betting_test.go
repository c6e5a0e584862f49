package betting

import (
	"errors"
	"fmt"
	"testing"
)

func TestCost(t *testing.T) {
	if got := NewRound(100, 5000, 5000, 5000).Cost(Half); got != 150 {
		t.Errorf("half of a pot of 300 costs %d, want 150", got)
	}
	if got := NewRound(100, 5000, 5000, 220).Cost(Half); got != 120 {
		t.Errorf("with a limit of 120, half costs %d, want 120", got)
	}
}

func TestRecord(t *testing.T) {
	r := NewRound(100, 5000, 5000)
	r.Record(Pping, 100)
	if want := (Seat{Chips: 4800, Bet: 100, Last: Pping}); r.Seats[0] != want {
		t.Errorf("after a pping, the seat is %+v, want %+v", r.Seats[0], want)
	}
	if r.Total() != 10000 {
		t.Errorf("the table has %d chips, want 10000", r.Total())
	}
}

func TestOver(t *testing.T) {
	if NewRound(100, 5000, 5000).Over() {
		t.Error("the round is over before anyone has acted")
	}
	if !NewRound(100, 5000, 100).Over() {
		t.Error("the round goes on, but its limit is 0")
	}
}

func TestVet(t *testing.T) {
	err := NewRound(100, 5000, 5000).Vet(Call)
	var refused *RefusedError
	if !errors.As(err, &refused) || refused.Reason != NoBet {
		t.Errorf("Vet(Call) with no bet = %v, want the reason %q", err, NoBet)
	}
}

func TestReasonOf(t *testing.T) {
	err := fmt.Errorf("seat 2: %w", &RefusedError{Action: Call, Reason: NoBet})
	if reason, ok := ReasonOf(err); reason != NoBet || !ok {
		t.Errorf("ReasonOf(%v) = %q, %v, want %q, true", err, reason, ok, NoBet)
	}
}

// The round in the lesson's table needs tasks 1 to 4.
func TestWholeRound(t *testing.T) {
	r := NewRound(100, 5000, 5000, 5000)
	for _, a := range []Action{Pping, Half, Ttadang, Call, Call} {
		if _, err := r.Play(a); err != nil {
			t.Fatal(err)
		}
	}
	if r.Pot != 2400 || !r.Over() {
		t.Errorf("the pot is %d and Over is %v, want 2400 and true", r.Pot, r.Over())
	}
}
