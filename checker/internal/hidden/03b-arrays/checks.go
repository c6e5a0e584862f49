// Package arrays holds the hidden tests of lesson 03b.
package arrays

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/03b-arrays/probe"
	"hanpan/checker/internal/judge"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	ends := judge.Call(probe.Ends, func(row [3]int) string { return fmt.Sprintf("Ends(%#v)", row) })
	reversed := judge.Call(probe.Reversed, func(row [3]int) string { return fmt.Sprintf("Reversed(%#v)", row) })
	pick := judge.Call(probe.Pick, func(in probe.Choice) string { return fmt.Sprintf("Pick(%#v, %d)", in.Row, in.Place) })
	replace := judge.Call(probe.Replace, func(in probe.Choice) string {
		return fmt.Sprintf("Replace(%#v, %d, %d)", in.Row, in.Place, in.Card)
	})
	row := [3]int{4, 9, 7}
	return []judge.Check{
		ends.Table(1, "ends-table", "The first card and the last are added", []judge.Case[[3]int, int]{
			{In: row, Want: 11, Why: "The first card is 4, and the last is 7."},
		}),
		ends.Compare(1, "ends-compare", "Any row's ends are added", rows),

		reversed.Table(2, "reversed-table", "The last card comes first", []judge.Case[[3]int, [3]int]{
			{In: row, Want: [3]int{7, 9, 4}, Why: "The 4 and the 7 change places, and the 9 stays in the middle."},
		}),
		reversed.Compare(2, "reversed-compare", "Any row is turned round", rows),

		pick.Table(3, "pick-table", "Places count from 1", []judge.Case[probe.Choice, int]{
			{In: probe.Choice{Row: row, Place: 1}, Want: 4, Why: "Place 1 is the first card, at position 0."},
			{In: probe.Choice{Row: row, Place: 2}, Want: 9, Why: "Place 2 is the middle card, at position 1."},
			{In: probe.Choice{Row: row, Place: 3}, Want: 7, Why: "Place 3 is the last card, at position 2."},
		}),
		pick.Table(3, "pick-outside", "A place that the row does not have gives 0", []judge.Case[probe.Choice, int]{
			{In: probe.Choice{Row: row, Place: 4}, Want: 0, Why: "The last place is 3."},
			{In: probe.Choice{Row: row, Place: 0}, Want: 0, Why: "The first place is 1."},
		}),
		pick.Compare(3, "pick-compare", "Any place of any row is picked", choices(-2, 6)),

		replace.Table(4, "replace-table", "One card changes, and the others stay", []judge.Case[probe.Choice, [3]int]{
			{In: probe.Choice{Row: row, Place: 1, Card: 11}, Want: [3]int{11, 9, 7}, Why: "Place 1 is the first card, at position 0."},
			{In: probe.Choice{Row: row, Place: 3, Card: 2}, Want: [3]int{4, 9, 2}, Why: "Place 3 is the last card, at position 2."},
		}),
		replace.Compare(4, "replace-compare", "Any card of any row is replaced", choices(1, 3)),
	}
}

func rows(r *rand.Rand) [][3]int {
	all := make([][3]int, 20)
	for i := range all {
		all[i] = [3]int{1 + r.IntN(11), 1 + r.IntN(11), 1 + r.IntN(11)}
	}
	return all
}

// choices makes cases with every place from first to last.
func choices(first, last int) func(*rand.Rand) []probe.Choice {
	return func(r *rand.Rand) (all []probe.Choice) {
		for _, row := range rows(r) {
			for place := first; place <= last; place++ {
				all = append(all, probe.Choice{Row: row, Place: place, Card: 1 + r.IntN(11)})
			}
		}
		return all
	}
}
