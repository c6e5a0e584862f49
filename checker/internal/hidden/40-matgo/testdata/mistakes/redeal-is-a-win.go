// Task 4: a new deal counts as a win for seat 0. It changes nothing.
package matgo

func (s *Standing) Record(r Result) {
	switch r.Ending {
	case Nagari:
		s.Carry = min(2*s.Carry, MaxCarry)
	default:
		s.Balance[r.Winner] += r.Payout
		s.Balance[r.Winner.Other()] -= r.Payout
		s.Leader = r.Winner
		s.Carry = 1
	}
}
