// Package compare holds the hidden tests of lesson 02.
package compare

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/02-compare/probe"
	"hanpan/checker/internal/hidden/twocards"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	compare "hanpan/solutions/02-compare"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	constants := judge.Call(probe.Constants, func(struct{}) string { return "Draw, PlayerWins, ComputerWins" }).
		Shown(func(r [3]compare.Result) string { return fmt.Sprintf("%d, %d, %d", r[0], r[1], r[2]) })
	sums := judge.Call(probe.Sums, twocards.Call2("Sums")).Shown(showName)
	announce := judge.Call(probe.Announce, func(name string) string { return "Announce(" + name + ")" })
	return []judge.Check{
		constants.Table(1, "constants-table", "The three results are 0, 1 and 2", []judge.Case[struct{}, [3]compare.Result]{
			{Want: [3]compare.Result{0, 1, 2}, Why: "iota counts the lines of a const block from 0."},
		}),

		sums.Table(2, "sums-table", "The higher sum wins, and equal sums draw", []judge.Case[[2]int, string]{
			{In: [2]int{17, 11}, Want: "PlayerWins", Why: "The player's sum comes first, and 17 beats 11."},
			{In: [2]int{12, 13}, Want: "ComputerWins", Why: "The computer's 13 beats 12."},
			{In: [2]int{9, 9}, Want: "Draw", Why: "Equal sums are a draw."},
		}),
		sums.Compare(2, "sums-compare", "Any two sums are compared right", func(*rand.Rand) [][2]int {
			var cases [][2]int
			for player := 2; player <= 22; player++ {
				for computer := 2; computer <= 22; computer++ {
					cases = append(cases, [2]int{player, computer})
				}
			}
			return cases
		}),

		announce.Table(3, "announce-table", "Each result has its sentence", []judge.Case[string, string]{
			{In: "PlayerWins", Want: "You win", Why: "That is the lesson's sentence for PlayerWins, letter for letter."},
			{In: "ComputerWins", Want: "The computer wins", Why: "That is the lesson's sentence for ComputerWins, letter for letter."},
			{In: "Draw", Want: "Nobody wins", Why: "That is the lesson's sentence for Draw, letter for letter."},
		}),
	}
}

func showName(name string) string {
	switch name {
	case probe.Shared:
		return lang.Text("a value that several constants share (see task 1)")
	case probe.Unnamed:
		return lang.Text("none of the three constants")
	}
	return name
}
