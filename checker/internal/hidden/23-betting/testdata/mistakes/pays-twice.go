// Task 1: a call pays the whole highest bet again. Take off what the seat has
// bet already.
package betting

func (r *Round) Cost(a Action) int {
	bet := r.Seats[r.Turn].Bet
	call := r.High()
	pot := r.Pot + call
	costs := map[Action]int{
		Pping: r.Ante, Call: call, Ttadang: call + r.High(),
		Quarter: call + pot/4, Half: call + pot/2, Full: call + pot,
	}
	return min(costs[a], r.Limit-bet)
}
