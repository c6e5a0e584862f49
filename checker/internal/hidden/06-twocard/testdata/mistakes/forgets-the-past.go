// Task 1: a new tally is returned, so the earlier rounds are lost. Add to the fields of t,
// and return t.
package twocard

import (
	compare "hanpan/solutions/02-compare"
)

func (t Tally) Add(result compare.Result) Tally {
	switch result {
	case compare.PlayerWins:
		return Tally{Wins: 1}
	case compare.ComputerWins:
		return Tally{Losses: 1}
	}
	return Tally{Draws: 1}
}
