// Task 3: only the total of the chips is checked. Each stack must be possible
// by itself too.
package seotda

func (s Saved) Validate() error {
	total := 0
	for _, chips := range s.Chips {
		total += chips
	}
	switch seats := len(s.Chips); {
	case seats < MinSeats || seats > MaxSeats:
		return ErrSeats
	case total != seats*Stack:
		return ErrChips
	case s.Leader < 0 || s.Leader >= seats:
		return ErrLeader
	case s.Hand < 1 || s.Hand > MaxHand:
		return ErrHand
	}
	return nil
}
