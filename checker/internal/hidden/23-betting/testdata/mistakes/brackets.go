// Task 4: a check and a call are always refused. && binds more tightly than
// ||, so put the two actions in brackets.
package betting

func (r *Round) Vet(a Action) error {
	last := r.Seats[r.Turn].Last
	switch {
	case a == Check || a == Pping && r.High() != 0:
		return &RefusedError{Action: a, Reason: BetMade}
	case a == Call || a == Ttadang && r.High() == 0:
		return &RefusedError{Action: a, Reason: NoBet}
	case a.Raises() && (last == Check || last == Call):
		return &RefusedError{Action: a, Reason: Passive}
	case a.Raises() && r.High() == r.Limit:
		return &RefusedError{Action: a, Reason: AtLimit}
	}
	return nil
}
