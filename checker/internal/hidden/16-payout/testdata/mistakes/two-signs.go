// Task 1: a negative amount is divided as it is, so the tenth gets the sign too. Take the
// sign off first.
package payout

import "fmt"

func (m Money) String() string {
	if m%Chip == 0 {
		return fmt.Sprintf("%d", m/Chip)
	}
	return fmt.Sprintf("%d.%d", m/Chip, m%Chip)
}
