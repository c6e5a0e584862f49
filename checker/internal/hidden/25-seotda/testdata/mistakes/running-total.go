// Task 3: the running total is compared with the limit, but not each seat. One huge seat
// makes the total overflow before it is compared.
package seotda

func (s Saved) Validate() error {
	seats, total := len(s.Chips), 0
	if seats < MinSeats || seats > MaxSeats {
		return ErrSeats
	}
	for _, chips := range s.Chips {
		if total += chips; chips < 0 || total > seats*Stack {
			return ErrChips
		}
	}
	switch {
	case total != seats*Stack:
		return ErrChips
	case s.Leader < 0 || s.Leader >= seats:
		return ErrLeader
	case s.Hand < 1 || s.Hand > MaxHand:
		return ErrHand
	}
	return nil
}
