// Package piles holds the hidden tests of lesson 07c.
package piles

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/07c-piles/probe"
	"hanpan/checker/internal/judge"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	last := judge.Call(probe.Last, func(pile []int) string { return fmt.Sprintf("Last(%#v)", append([]int{}, pile...)) })
	count := judge.Call(probe.Count, showSearch("Count"))
	atMost := judge.Call(probe.AtMost, showSearch("AtMost"))
	numbered := judge.Call(probe.Numbered, func(size int) string { return fmt.Sprintf("Numbered(%d)", size) })
	return []judge.Check{
		last.Table(1, "last-table", "The last card is returned, or 0 from an empty pile", []judge.Case[[]int, int]{
			{In: []int{4, 9, 7}, Want: 7, Why: "The last of three cards is at position 2."},
			{In: []int{5}, Want: 5, Why: "The only card is also the last."},
			{In: nil, Want: 0, Why: "A pile whose length is 0 has no last card."},
		}),
		last.Compare(1, "last-compare", "A pile of any size has its last card", pilesOfEachSize),

		count.Table(2, "count-table", "Every card of the value is counted", []judge.Case[probe.Search, int]{
			{In: probe.Search{Pile: []int{10, 4, 10}, Value: 10}, Want: 2, Why: "The first card and the last are 10."},
			{In: probe.Search{Pile: []int{10, 4, 10}, Value: 2}, Want: 0, Why: "No card is a 2."},
			{In: probe.Search{Value: 5}, Want: 0, Why: "An empty pile has no cards to count."},
		}),
		count.Compare(2, "count-compare", "Any value is counted in any pile", searches),

		atMost.Table(3, "at-most-table", "Cards up to the limit are kept, in their order", []judge.Case[probe.Search, []int]{
			{In: probe.Search{Pile: []int{9, 6, 10, 2}, Value: 6}, Want: []int{6, 2}, Why: "6 and 2 are 6 or less, and the 6 comes first."},
			{In: probe.Search{Pile: []int{3, 8, 3}, Value: 5}, Want: []int{3, 3}, Why: "Both 3s are 5 or less."},
			{In: probe.Search{Pile: []int{9, 10}, Value: 6}, Want: nil, Why: "No card is 6 or less, so the result is empty."},
		}),
		atMost.Compare(3, "at-most-compare", "Any limit works on any pile", searches),

		numbered.Table(4, "numbered-table", "The cards run from 1 to the size", []judge.Case[int, []int]{
			{In: 4, Want: []int{1, 2, 3, 4}, Why: "There are four cards, and the first is 1."},
			{In: 1, Want: []int{1}, Why: "The only card is 1."},
			{In: 0, Want: nil, Why: "A pile of size 0 is empty."},
		}),
		numbered.Compare(4, "numbered-compare", "A pile of any size is numbered", func(r *rand.Rand) []int {
			return []int{2, 11, 12 + r.IntN(41)}
		}),
	}
}

func showSearch(function string) func(probe.Search) string {
	return func(in probe.Search) string {
		if len(in.Pile) == 0 {
			return fmt.Sprintf("%s(nil, %d)", function, in.Value)
		}
		return fmt.Sprintf("%s(%#v, %d)", function, in.Pile, in.Value)
	}
}

func pilesOfEachSize(r *rand.Rand) [][]int {
	all := make([][]int, 13)
	for size := range all {
		for range size {
			all[size] = append(all[size], 1+r.IntN(11))
		}
	}
	return all
}

func searches(r *rand.Rand) (all []probe.Search) {
	for _, pile := range pilesOfEachSize(r) {
		for value := 1; value <= 11; value++ {
			all = append(all, probe.Search{Pile: pile, Value: value})
		}
	}
	return all
}
