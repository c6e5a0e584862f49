// Package loops holds the hidden tests of lesson 06b.
package loops

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/06b-loops/probe"
	"hanpan/checker/internal/judge"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	pot := judge.Call(probe.Pot, func(rounds int) string { return fmt.Sprintf("Pot(%d)", rounds) })
	highTotal := judge.Call(probe.HighTotal, func(row [5]int) string { return fmt.Sprintf("HighTotal(%#v)", row) })
	untilOne := judge.Call(probe.UntilOne, func(row [5]int) string { return fmt.Sprintf("UntilOne(%#v)", row) })
	return []judge.Check{
		pot.Table(1, "pot-table", "Each round adds its own number of chips", []judge.Case[int, int]{
			{In: 4, Want: 10, Why: "1 + 2 + 3 + 4 is 10."},
			{In: 1, Want: 1, Why: "Round 1 adds 1 chip."},
			{In: 0, Want: 0, Why: "Before the first round the pot is empty."},
			{In: 100, Want: 5050, Why: "The numbers from 1 to 100 add up to 5,050."},
		}),
		pot.Compare(1, "pot-compare", "Any number of rounds is added up", func(r *rand.Rand) []int {
			return []int{2, 3, 5 + r.IntN(20), 25 + r.IntN(50)}
		}),

		highTotal.Table(2, "high-total-table", "Only cards of 7 or more count", []judge.Case[[5]int, int]{
			{In: [5]int{9, 2, 7, 6, 10}, Want: 26, Why: "9 + 7 + 10 is 26. The 2 and the 6 are below 7."},
			{In: [5]int{1, 2, 3, 4, 5}, Want: 0, Why: "No card is 7 or more."},
		}),
		highTotal.Compare(2, "high-total-compare", "Any row's high cards are added", rows),

		untilOne.Table(3, "until-one-table", "Only the cards before the first 1 count", []judge.Case[[5]int, int]{
			{In: [5]int{9, 2, 1, 6, 10}, Want: 11, Why: "9 + 2 is 11, and then the 1 ends the turn."},
			{In: [5]int{2, 2, 2, 2, 3}, Want: 11, Why: "There is no 1, so all five cards count."},
			{In: [5]int{1, 9, 9, 9, 9}, Want: 0, Why: "The first card ends the turn."},
			{In: [5]int{5, 1, 8, 1, 3}, Want: 5, Why: "The first 1 ends the turn."},
		}),
		untilOne.Compare(3, "until-one-compare", "Any row is scored", rows),
	}
}

func rows(r *rand.Rand) [][5]int {
	all := make([][5]int, 100)
	for i := range all {
		for j := range all[i] {
			all[i][j] = 1 + r.IntN(11)
		}
	}
	return all
}
