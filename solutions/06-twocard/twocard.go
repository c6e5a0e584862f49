// Package twocard is the finished two-card game.
package twocard

import (
	"fmt"
	"io"

	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
)

// Tally counts the rounds that the player has won, lost and drawn.
type Tally struct {
	Wins   int
	Losses int
	Draws  int
}

// Add returns the tally with one more round counted.
func (t Tally) Add(result compare.Result) Tally {
	switch result {
	case compare.PlayerWins:
		t.Wins++
	case compare.ComputerWins:
		t.Losses++
	case compare.Draw:
		t.Draws++
	}
	return t
}

// WriteTable writes both hands side by side, with their sums under them.
func WriteTable(w io.Writer, d hands.Deal) {
	fmt.Fprintln(w, "         You  Computer")
	fmt.Fprintf(w, "Cards %3d%3d    %3d%3d\n", d.Player[0], d.Player[1], d.Computer[0], d.Computer[1])
	fmt.Fprintf(w, "Sum   %6d    %6d\n", d.Player.Sum(), d.Computer.Sum())
}

// WriteResult writes one line that says who won the deal, and why.
func WriteResult(w io.Writer, d hands.Deal) {
	fmt.Fprintf(w, "%s: %s.\n", compare.Announce(d.Result()), d.Reason())
}
