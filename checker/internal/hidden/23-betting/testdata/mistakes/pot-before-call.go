// Task 1: the share is taken from the pot as it stands before the call. Add
// the call to the pot first.
package betting

func (r *Round) Cost(a Action) int {
	bet := r.Seats[r.Turn].Bet
	call := r.High() - bet
	pot := r.Pot
	costs := map[Action]int{
		Pping: r.Ante, Call: call, Ttadang: call + r.High(),
		Quarter: call + pot/4, Half: call + pot/2, Full: call + pot,
	}
	return min(costs[a], r.Limit-bet)
}
