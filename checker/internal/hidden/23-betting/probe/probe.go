// Package probe calls lesson 23.
package probe

import (
	"errors"
	"fmt"

	"hanpan/internal/lang"
	betting "hanpan/solutions/23-betting"
)

// Turn is a round, and an action for the seat on turn.
type Turn struct {
	Round  betting.Round
	Action betting.Action
}

// Cost calls Round.Cost.
func Cost(in Turn) int { return in.Round.Cost(in.Action) }

// AfterCost returns the round after a call of Round.Cost.
func AfterCost(in Turn) betting.Round {
	in.Round.Cost(in.Action)
	return in.Round
}

// Payment is a turn, and what its action costs.
type Payment struct {
	Turn Turn
	Paid int
}

// Record returns the round after a call of Round.Record.
func Record(in Payment) betting.Round {
	in.Turn.Round.Record(in.Turn.Action, in.Paid)
	return in.Turn.Round
}

// Over calls Round.Over.
func Over(r betting.Round) bool { return r.Over() }

// Refusal is an error as plain data. Other describes one that is no *RefusedError.
type Refusal struct {
	Action betting.Action
	Reason betting.Reason
	Other  lang.Message
}

// Vet calls Round.Vet.
func Vet(in Turn) Refusal {
	err := in.Round.Vet(in.Action)
	var refused *betting.RefusedError
	switch {
	case err == nil:
		return Refusal{Other: lang.Literal("nil")}
	case !errors.As(err, &refused):
		return Refusal{Other: "an error that is not a *RefusedError"}
	case refused == nil:
		return Refusal{Other: "a nil *RefusedError inside an error, which is not a nil error"}
	}
	return Refusal{Action: refused.Action, Reason: refused.Reason}
}

// Error describes a *RefusedError if it has a Reason, a plain error if it has
// a Text, and otherwise nil. It is wrapped Wraps times.
type Error struct {
	Reason betting.Reason
	Text   string
	Wraps  int
}

// Found is what ReasonOf returns.
type Found struct {
	Reason betting.Reason
	OK     bool
}

// ReasonOf calls betting.ReasonOf.
func ReasonOf(in Error) Found {
	var err error
	if in.Reason != "" {
		err = &betting.RefusedError{Action: betting.Ttadang, Reason: in.Reason}
	} else if in.Text != "" {
		err = errors.New(in.Text)
	}
	for range in.Wraps {
		err = fmt.Errorf("seat 2: %w", err)
	}
	reason, ok := betting.ReasonOf(err)
	return Found{reason, ok}
}
