// Task 2: a copy of the seat is changed, and the round's own seat is not. Take
// a pointer to it with &.
package betting

func (r *Round) Record(a Action, paid int) {
	seat := r.Seats[r.Turn]
	seat.Chips -= paid
	seat.Bet += paid
	r.Pot += paid
	seat.Last = a
	seat.Folded = a == Die
}
