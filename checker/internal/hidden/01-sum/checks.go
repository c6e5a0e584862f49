// Package sum holds the hidden tests of lesson 01.
package sum

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/01-sum/probe"
	"hanpan/checker/internal/hidden/twocards"
	"hanpan/checker/internal/judge"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	sum := judge.Call(probe.Sum, twocards.Call2("Sum"))
	line := judge.Call(probe.Line, func(in probe.Named) string { return fmt.Sprintf("Line(%q, %d, %d)", in.Name, in.A, in.B) })
	lead := judge.Call(probe.Lead, twocards.Call4("Lead"))
	return []judge.Check{
		sum.Table(1, "sum-table", "A hand is worth its two numbers together", []judge.Case[[2]int, int]{
			{In: [2]int{4, 7}, Want: 11, Why: "4 + 7 is 11."},
			{In: [2]int{1, 1}, Want: 2, Why: "Equal numbers add up like any others."},
			{In: [2]int{11, 10}, Want: 21, Why: "11 + 10 is 21."},
		}),
		sum.Compare(1, "sum-compare", "Every hand has its own sum", twocards.Hands),

		line.Table(2, "line-table", "The line has the name, the numbers and the sum", []judge.Case[probe.Named, string]{
			{In: probe.Named{Name: "Mina", A: 4, B: 7}, Want: "Mina: 4 + 7 = 11", Why: "Line returns the name, the two numbers and their sum, in exactly this form."},
			{In: probe.Named{Name: "Junho", A: 11, B: 3}, Want: "Junho: 11 + 3 = 14", Why: "The name and the numbers come from the parameters, in their order."},
		}),
		line.Compare(2, "line-compare", "Any name goes with any hand", func(r *rand.Rand) []probe.Named {
			names := []string{"You", "Computer", "민아", "Player 2", "Ana María"}
			var cases []probe.Named
			for _, hand := range twocards.Hands(r) {
				cases = append(cases, probe.Named{Name: names[r.IntN(len(names))], A: hand[0], B: hand[1]})
			}
			return cases
		}),

		lead.Table(3, "lead-table", "The lead is the first sum less the second", []judge.Case[[4]int, int]{
			{In: [4]int{9, 8, 4, 7}, Want: 6, Why: "17 is 6 ahead of 11."},
			{In: [4]int{2, 3, 6, 4}, Want: -5, Why: "5 is behind 10, so the lead is negative."},
			{In: [4]int{2, 9, 5, 6}, Want: 0, Why: "Both hands are worth 11."},
		}),
		lead.Compare(3, "lead-compare", "Every deal has its own lead", twocards.Deals),
	}
}
