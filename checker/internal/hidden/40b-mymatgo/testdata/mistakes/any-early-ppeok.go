// Task 7: a turn is paid that earns nothing, as when a ppeok or a ttadak is paid without a look at the turns before it.
package main

import capture "hanpan/solutions/37-capture"

func (t tally) earnsSidePayment(kind capture.Kind) bool {
	return (kind == capture.Ppeok && t.turns <= 3) || (kind == capture.Ttadak && t.turns == 1)
}
