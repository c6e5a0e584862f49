// Task 3: matching bets are enough to end the round. Everyone still in must
// also have acted.
package betting

func (r *Round) Over() bool {
	if len(r.StillIn()) == 1 || r.Limit == 0 {
		return true
	}
	for _, s := range r.Seats {
		if !s.Folded && s.Bet < r.High() {
			return false
		}
	}
	return true
}
