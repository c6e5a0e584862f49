// Package pairs holds the hidden tests of lesson 03.
package pairs

import (
	"hanpan/checker/internal/hidden/03-pairs/probe"
	"hanpan/checker/internal/hidden/twocards"
	"hanpan/checker/internal/judge"
	compare "hanpan/solutions/02-compare"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	isPair := judge.Call(probe.IsPair, twocards.Call2("IsPair"))
	decide := judge.Call(probe.Judge, twocards.Call4("Judge")).Shown(twocards.ShowResult)
	reason := judge.Call(probe.Reason, twocards.Call4("Reason"))
	return []judge.Check{
		isPair.Table(1, "is-pair-table", "Equal numbers are a pair", []judge.Case[[2]int, bool]{
			{In: [2]int{4, 4}, Want: true, Why: "Both numbers are 4."},
			{In: [2]int{10, 7}, Want: false, Why: "10 and 7 differ."},
		}),
		isPair.Compare(1, "is-pair-compare", "Every hand is a pair or not", twocards.Hands),

		decide.Table(2, "pair-wins", "A pair beats any hand that is not a pair", []judge.Case[[4]int, compare.Result]{
			{In: [4]int{4, 4, 10, 7}, Want: compare.PlayerWins, Why: "The player's pair beats 17."},
			{In: [4]int{11, 10, 1, 1}, Want: compare.ComputerWins, Why: "Even the lowest pair beats the highest sum, and the computer has it."},
			{In: [4]int{5, 5, 4, 6}, Want: compare.PlayerWins, Why: "The sums are equal, but only the player has a pair."},
		}),
		decide.Table(2, "sums-decide", "With two pairs or none, the sums decide", []judge.Case[[4]int, compare.Result]{
			{In: [4]int{3, 3, 9, 9}, Want: compare.ComputerWins, Why: "Both are pairs, and 18 beats 6."},
			{In: [4]int{6, 6, 6, 6}, Want: compare.Draw, Why: "Equal pairs draw."},
			{In: [4]int{9, 8, 4, 7}, Want: compare.PlayerWins, Why: "There is no pair, and 17 beats 11."},
			{In: [4]int{2, 9, 5, 6}, Want: compare.Draw, Why: "There is no pair, and both sums are 11."},
		}),
		decide.Compare(2, "decide-compare", "Every deal is judged by the rule", twocards.Deals),

		reason.Table(3, "reason-table", "The reason is the rule that decides", []judge.Case[[4]int, string]{
			{In: [4]int{4, 4, 10, 7}, Want: "a pair beats any sum", Why: "Only the player has a pair."},
			{In: [4]int{4, 6, 5, 5}, Want: "a pair beats any sum", Why: "The sums are equal, but the computer's pair decides first."},
			{In: [4]int{3, 3, 9, 9}, Want: "the higher sum wins", Why: "Both are pairs, so the sums decide."},
			{In: [4]int{6, 6, 6, 6}, Want: "the sums are equal", Why: "Both are pairs, and both sums are 12."},
		}),
		reason.Compare(3, "reason-compare", "Every deal has its reason", twocards.Deals),
	}
}
