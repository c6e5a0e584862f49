// Task 3: only the sums are compared. pairs.Judge knows that a pair beats any sum.
package hands

import (
	compare "hanpan/solutions/02-compare"
)

func (d Deal) Result() compare.Result {
	return compare.Sums(d.Player.Sum(), d.Computer.Sum())
}
