// Package bets holds the hidden tests of lesson 09b.
package bets

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"hanpan/checker/internal/hidden/09b-bets/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	share := judge.Call(probe.Share, func(n [2]int) string { return fmt.Sprintf("Share(%d, %d)", n[0], n[1]) }).
		Shown(func(n [2]int) string { return fmt.Sprintf("%d, %d", n[0], n[1]) })
	check := judge.Call(probe.Check, func(n [2]int) string { return fmt.Sprintf("Check(%d, %d)", n[0], n[1]) }).
		Shown(showError)
	parse := judge.Call(probe.Parse, func(in probe.Typed) string { return fmt.Sprintf("Parse(%q, %d)", in.Text, in.Chips) }).
		Shown(func(out probe.Parsed) string { return fmt.Sprintf("%d, %s", out.Bet, showError(out.Err)) })
	typed := func(text string) probe.Typed { return probe.Typed{Text: text, Chips: 100} }
	const notNumber lang.Message = "This is not a whole number, so the results are 0 and the error from strconv.Atoi."
	return []judge.Check{
		share.Table(1, "share-table", "The share comes first, and then the chips left over", []judge.Case[[2]int, [2]int]{
			{In: [2]int{20, 3}, Want: [2]int{6, 2}, Why: "Three winners take 6 each, which leaves 2 of the 20."},
			{In: [2]int{20, 4}, Want: [2]int{5, 0}, Why: "Four winners take 5 each, which leaves nothing."},
			{In: [2]int{2, 3}, Want: [2]int{0, 2}, Why: "Two chips are too few to give three winners one each."},
		}),
		share.Compare(1, "share-compare", "Any pot is shared", func(r *rand.Rand) (all [][2]int) {
			for i := range 30 {
				all = append(all, [2]int{r.IntN(200), 1 + i%6})
			}
			return all
		}),

		check.Table(2, "check-table", "A bet is from 1 to all the player's chips", []judge.Case[[2]int, string]{
			{In: [2]int{0, 100}, Want: probe.TooSmall, Why: "A bet of less than 1 gets the starter's ErrTooSmall."},
			{In: [2]int{101, 100}, Want: probe.TooBig, Why: "A bet of more than the player has gets the starter's ErrTooBig."},
			{In: [2]int{1, 100}, Want: probe.NoError, Why: "1 is the smallest good bet."},
			{In: [2]int{100, 100}, Want: probe.NoError, Why: "A player may bet every chip."},
			{In: [2]int{-5, 100}, Want: probe.TooSmall, Why: "A negative bet is less than 1."},
		}),
		check.Compare(2, "check-compare", "Any bet is checked against any chips", betsNearLimits),

		parse.Table(3, "parse-table", "A good bet comes with nil, and a refused one is 0", []judge.Case[probe.Typed, probe.Parsed]{
			{In: typed("30"), Want: probe.Parsed{Bet: 30, Err: probe.NoError}, Why: "30 is a good bet."},
			{In: typed("500"), Want: probe.Parsed{Err: probe.TooBig}, Why: "Check refuses 500, so the results are 0 and its error."},
			{In: typed("-5"), Want: probe.Parsed{Err: probe.TooSmall}, Why: "Check refuses -5, so the results are 0 and its error."},
		}),
		parse.Table(3, "parse-words", "Text that is not a whole number gets the error from Atoi", []judge.Case[probe.Typed, probe.Parsed]{
			{In: typed("lots"), Want: probe.Parsed{Err: probe.Other}, Why: notNumber},
			{In: typed(""), Want: probe.Parsed{Err: probe.Other}, Why: notNumber},
			{In: typed("2.5"), Want: probe.Parsed{Err: probe.Other}, Why: notNumber},
		}),
		parse.Compare(3, "parse-compare", "Any number is parsed and checked", func(r *rand.Rand) (all []probe.Typed) {
			for _, n := range betsNearLimits(r) {
				all = append(all, probe.Typed{Text: strconv.Itoa(n[0]), Chips: n[1]})
			}
			return all
		}),
	}
}

func showError(name string) string {
	if name == probe.Other {
		return lang.Text(probe.Other)
	}
	return name
}

// betsNearLimits returns pairs of a bet and the player's chips.
func betsNearLimits(r *rand.Rand) (all [][2]int) {
	for _, chips := range []int{0, 1, 2 + r.IntN(98), 101 + r.IntN(900)} {
		for _, bet := range []int{-1, 0, 1, chips / 2, chips, chips + 1} {
			all = append(all, [2]int{bet, chips})
		}
	}
	return all
}
