// Task 4: the carry doubles for ever. It stops at MaxCarry.
package matgo

func (s *Standing) Record(r Result) {
	switch r.Ending {
	case Nagari:
		s.Carry *= 2
	case Stopped, Chongtong, ThirdPpeok:
		s.Balance[r.Winner] += r.Payout
		s.Balance[r.Winner.Other()] -= r.Payout
		s.Leader = r.Winner
		s.Carry = 1
	}
}
