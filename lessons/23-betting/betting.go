// Package betting keeps the pot and runs a round of seotda's betting.
package betting

// Cost returns what the seat on turn would pay for a legal action.
func (r *Round) Cost(a Action) int {
	// TODO(task 1): work out the price, then cut it down to the limit.
	return 0
}

// Record notes that the seat on turn made action a, and moves the chips that
// it paid. It leaves the turn where it is.
func (r *Round) Record(a Action, paid int) {
	// TODO(task 2): change the seat and the pot, and keep the invariant.
}

// Over reports whether the round has ended.
func (r *Round) Over() bool {
	// TODO(task 3): is there a seat that still has to act?
	return false
}

// Vet returns nil if the seat on turn may make action a, or else a
// *RefusedError. The round is not over, and a is one of the eight actions.
func (r *Round) Vet(a Action) error {
	// TODO(task 4): try the four reasons in order.
	return nil
}

// ReasonOf returns the reason of the *RefusedError that err is or wraps, and
// true. For any other error, and for nil, it returns "" and false.
func ReasonOf(err error) (Reason, bool) {
	// TODO(task 5): use errors.As.
	return "", false
}
