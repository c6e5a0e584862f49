// Judges the hands back to front, and swaps in place.
package hands

import (
	compare "hanpan/solutions/02-compare"
	pairs "hanpan/solutions/03-pairs"
)

func (h Hand) IsPair() bool { return h == Hand{h[1], h[0]} }

func (d Deal) Result() compare.Result {
	return pairs.Judge(d.Player[1], d.Player[0], d.Computer[1], d.Computer[0])
}

func (d Deal) Swapped() Deal {
	d.Player, d.Computer = d.Computer, d.Player
	return d
}
