// Package twocard is the finished two-card game.
package twocard

import (
	"fmt"
	"io"

	compare "hanpan/lessons/02-compare"
	hands "hanpan/lessons/04-hands"
)

// Tally counts the rounds that the player has won, lost and drawn.
type Tally struct {
	Wins   int
	Losses int
	Draws  int
}

// Add returns the tally with one more round counted.
func (t Tally) Add(result compare.Result) Tally {
	// TODO(task 1): add 1 to the field that the result belongs in.
	return t
}

// WriteTable writes both hands side by side, with their sums under them.
func WriteTable(w io.Writer, d hands.Deal) {
	// TODO(task 2): write the three lines of the table to w.
	fmt.Fprintln(w, "The table goes here.")
}

// WriteResult writes one line that says who won the deal, and why.
func WriteResult(w io.Writer, d hands.Deal) {
	// TODO(task 3): write the announcement and the reason to w.
	fmt.Fprintln(w, "The result goes here.")
}
