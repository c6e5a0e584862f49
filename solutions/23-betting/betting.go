// Package betting keeps the pot and runs a round of seotda's betting.
package betting

import "errors"

// Cost returns what the seat on turn would pay for a legal action.
func (r *Round) Cost(a Action) int {
	bet := r.Seats[r.Turn].Bet
	call := r.High() - bet
	cost := 0
	switch a {
	case Pping:
		cost = r.Ante
	case Call:
		cost = call
	case Ttadang:
		cost = call + r.High()
	case Quarter:
		cost = call + (r.Pot+call)/4
	case Half:
		cost = call + (r.Pot+call)/2
	case Full:
		cost = call + (r.Pot + call)
	}
	return min(cost, r.Limit-bet)
}

// Record notes that the seat on turn made action a, and moves the chips that
// it paid. It leaves the turn where it is.
func (r *Round) Record(a Action, paid int) {
	seat := &r.Seats[r.Turn]
	seat.Chips -= paid
	seat.Bet += paid
	r.Pot += paid
	seat.Last = a
	seat.Folded = a == Die
}

// Over reports whether the round has ended.
func (r *Round) Over() bool {
	if len(r.StillIn()) == 1 || r.Limit == 0 {
		return true
	}
	for _, s := range r.Seats {
		if !s.Folded && (s.Last == "" || s.Bet < r.High()) {
			return false
		}
	}
	return true
}

// Vet returns nil if the seat on turn may make action a, or else a
// *RefusedError. The round is not over, and a is one of the eight actions.
func (r *Round) Vet(a Action) error {
	last := r.Seats[r.Turn].Last
	switch {
	case (a == Check || a == Pping) && r.High() != 0:
		return &RefusedError{Action: a, Reason: BetMade}
	case (a == Call || a == Ttadang) && r.High() == 0:
		return &RefusedError{Action: a, Reason: NoBet}
	case a.Raises() && (last == Check || last == Call):
		return &RefusedError{Action: a, Reason: Passive}
	case a.Raises() && r.High() == r.Limit:
		return &RefusedError{Action: a, Reason: AtLimit}
	}
	return nil
}

// ReasonOf returns the reason of the *RefusedError that err is or wraps, and
// true. For any other error, and for nil, it returns "" and false.
func ReasonOf(err error) (Reason, bool) {
	var refused *RefusedError
	if errors.As(err, &refused) {
		return refused.Reason, true
	}
	return "", false
}
