package betting

import "errors"

func (r *Round) Cost(a Action) int {
	bet, high := r.Seats[r.Turn].Bet, r.High()
	pot := r.Pot + high - bet
	target, ok := map[Action]int{
		Pping: r.Ante, Call: high, Ttadang: 2 * high,
		Quarter: high + pot/4, Half: high + pot/2, Full: high + pot,
	}[a]
	if !ok {
		return 0
	}
	return min(target, r.Limit) - bet
}

func (r *Round) Record(a Action, paid int) {
	s := r.Seats[r.Turn]
	r.Seats[r.Turn] = Seat{Chips: s.Chips - paid, Bet: s.Bet + paid, Last: a, Folded: s.Folded || a == Die}
	r.Pot += paid
}

func (r *Round) Over() bool {
	done := 0
	for _, i := range r.StillIn() {
		if r.Seats[i].Last != "" && r.Seats[i].Bet == r.High() {
			done++
		}
	}
	return done == len(r.StillIn()) || len(r.StillIn()) < 2 || r.Limit <= 0
}

func ReasonOf(err error) (Reason, bool) {
	if refused, ok := errors.AsType[*RefusedError](err); ok {
		return refused.Reason, true
	}
	return "", false
}
