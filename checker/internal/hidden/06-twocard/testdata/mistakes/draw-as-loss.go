// Task 1: whatever is not a win counts as a loss. A draw has a field of its own.
package twocard

import (
	compare "hanpan/solutions/02-compare"
)

func (t Tally) Add(result compare.Result) Tally {
	if result == compare.PlayerWins {
		t.Wins++
	} else {
		t.Losses++
	}
	return t
}
