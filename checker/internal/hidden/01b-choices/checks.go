// Package choices holds the hidden tests of lesson 01b.
package choices

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/01b-choices/probe"
	"hanpan/checker/internal/hidden/twocards"
	"hanpan/checker/internal/judge"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	higher := judge.Call(probe.Higher, twocards.Call2("Higher"))
	rate := judge.Call(probe.Rate, func(sum int) string { return fmt.Sprintf("Rate(%d)", sum) })
	prize := judge.Call(probe.Prize, twocards.Call2("Prize"))
	return []judge.Check{
		higher.Table(1, "higher-table", "The higher card may be first or second", []judge.Case[[2]int, int]{
			{In: [2]int{4, 7}, Want: 7, Why: "7 is higher than 4."},
			{In: [2]int{9, 2}, Want: 9, Why: "9 is higher than 2."},
			{In: [2]int{5, 5}, Want: 5, Why: "When the cards are equal, that number is the answer."},
		}),
		higher.Compare(1, "higher-compare", "Every hand has its higher card", twocards.Hands),

		rate.Table(2, "rate-table", "16 or more is strong, 9 to 15 is fair, and less is weak", []judge.Case[int, string]{
			{In: 17, Want: "strong", Why: "A sum of 16 or more is strong."},
			{In: 16, Want: "strong", Why: "16 is the lowest strong sum."},
			{In: 15, Want: "fair", Why: "15 is the highest fair sum."},
			{In: 9, Want: "fair", Why: "9 is the lowest fair sum."},
			{In: 8, Want: "weak", Why: "A sum below 9 is weak."},
		}),
		rate.Compare(2, "rate-compare", "Every sum has its word", everySum),

		prize.Table(3, "prize-table", "The prize is 1 chip, and 5 more for each 11", []judge.Case[[2]int, int]{
			{In: [2]int{4, 7}, Want: 1, Why: "Neither card is 11, so the prize stays 1."},
			{In: [2]int{11, 6}, Want: 6, Why: "The first card is 11: 1 + 5."},
			{In: [2]int{6, 11}, Want: 6, Why: "The second card is 11: 1 + 5."},
			{In: [2]int{11, 11}, Want: 11, Why: "Both cards are 11: 1 + 5 + 5."},
		}),
		prize.Compare(3, "prize-compare", "Every hand has its prize", twocards.Hands),
	}
}

func everySum(*rand.Rand) []int {
	var sums []int
	for sum := 2; sum <= 2*twocards.Highest; sum++ {
		sums = append(sums, sum)
	}
	return sums
}
