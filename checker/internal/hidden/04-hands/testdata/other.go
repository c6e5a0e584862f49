// Judges by the hands' own methods, and swaps in place.
package hands

import (
	compare "hanpan/solutions/02-compare"
)

func (h Hand) IsPair() bool { return h == Hand{h[1], h[0]} }

func (d Deal) Result() compare.Result {
	if d.Player.IsPair() == d.Computer.IsPair() {
		return compare.Sums(d.Player.Sum(), d.Computer.Sum())
	}
	if d.Player.IsPair() {
		return compare.PlayerWins
	}
	return compare.ComputerWins
}

func (d Deal) Swapped() Deal {
	d.Player, d.Computer = d.Computer, d.Player
	return d
}
