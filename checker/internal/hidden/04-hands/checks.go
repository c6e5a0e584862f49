// Package hands holds the hidden tests of lesson 04.
package hands

import (
	"hanpan/checker/internal/hidden/04-hands/probe"
	"hanpan/checker/internal/hidden/twocards"
	"hanpan/checker/internal/judge"
	compare "hanpan/solutions/02-compare"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	sum := judge.Call(probe.Sum, func(h [2]int) string { return twocards.ShowHand(h) + ".Sum()" })
	isPair := judge.Call(probe.IsPair, func(h [2]int) string { return twocards.ShowHand(h) + ".IsPair()" })
	result := judge.Call(probe.Result, func(n [4]int) string { return twocards.ShowDeal(n) + ".Result()" }).Shown(twocards.ShowResult)
	swapped := judge.Call(probe.Swapped, func(n [4]int) string { return twocards.ShowDeal(n) + ".Swapped()" }).Shown(twocards.ShowDeal)
	return []judge.Check{
		sum.Table(1, "sum-table", "A hand is worth its two numbers together", []judge.Case[[2]int, int]{
			{In: [2]int{4, 7}, Want: 11, Why: "The numbers are at positions 0 and 1."},
		}),
		sum.Compare(1, "sum-compare", "Every hand has its own sum", twocards.Hands),

		isPair.Table(2, "is-pair-table", "Equal numbers are a pair", []judge.Case[[2]int, bool]{
			{In: [2]int{4, 4}, Want: true, Why: "Both numbers are 4."},
			{In: [2]int{10, 7}, Want: false, Why: "10 and 7 differ."},
		}),
		isPair.Compare(2, "is-pair-compare", "Every hand is a pair or not", twocards.Hands),

		result.Table(3, "result-table", "A deal is judged by the rule of lesson 03", []judge.Case[[4]int, compare.Result]{
			{In: [4]int{4, 4, 10, 7}, Want: compare.PlayerWins, Why: "The player's pair beats 17."},
			{In: [4]int{3, 3, 9, 9}, Want: compare.ComputerWins, Why: "Both are pairs, and 18 beats 6."},
			{In: [4]int{2, 9, 5, 6}, Want: compare.Draw, Why: "There is no pair, and both sums are 11."},
		}),
		result.Compare(3, "result-compare", "Every deal is judged by the rule", twocards.Deals),

		swapped.Table(4, "swapped-table", "The two sides change hands", []judge.Case[[4]int, [4]int]{
			{In: [4]int{1, 2, 10, 7}, Want: [4]int{10, 7, 1, 2}, Why: "Each side gets the other's hand, in its order."},
		}),
		swapped.Compare(4, "swapped-compare", "Every deal can be swapped", twocards.Deals),
	}
}
