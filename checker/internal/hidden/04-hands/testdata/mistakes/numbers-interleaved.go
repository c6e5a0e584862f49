// Task 3: the numbers go to pairs.Judge in turn. It wants both of the player's first, and
// then both of the computer's.
package hands

import (
	compare "hanpan/solutions/02-compare"
	pairs "hanpan/solutions/03-pairs"
)

func (d Deal) Result() compare.Result {
	return pairs.Judge(d.Player[0], d.Computer[0], d.Player[1], d.Computer[1])
}
