// Package floor holds the hidden tests of lesson 35.
package floor

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/hidden/35-floor/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	floor "hanpan/solutions/35-floor"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	keep := judge.Call(probe.KeepEven, func(items []int) string { return fmt.Sprintf("Keep(%v, even)", items) }).
		Shown(func(k probe.Kept) string {
			return lang.Text("{result}, and the old slice is {items}", k.Result, k.Items)
		})
	overwrite := judge.Call(probe.KeepAndOverwrite, func(items []int) string {
		return lang.Text("The old slice, after Keep({items}, all) and setting the result's items to 0", items)
	})
	pop := judge.Call(probe.Pop, func(pile []string) string { return lang.Text("Pop(&pile), where pile is {pile:q}", pile) }).
		Shown(func(p probe.Popped) string {
			return lang.Text("{item:q}, {ok}, and the pile is {pile:q}", p.Item, p.OK, p.Pile)
		})
	byMonth := judge.Call(probe.ByMonth, func(slots []floor.Slot) string { return fmt.Sprintf("ByMonth(%v)", slots) }).Shown(showGroups)
	set := flowers.MustSet
	slot := func(name string) floor.Slot { return floor.Holding(flowers.MustCard(name)) }

	return []judge.Check{
		keep.Table(1, "keep-table", "The wanted items are kept, and no others", []judge.Case[[]int, probe.Kept]{
			{In: []int{2}, Want: probe.Kept{Result: []int{2}, Items: []int{2}}, Why: "2 is even, so the result holds it and nothing else."},
			{In: []int{1, 2}, Want: probe.Kept{Result: []int{2}, Items: []int{1, 2}}, Why: "Only 2 is even, and the old slice stays as it was."},
			{In: []int{4, 0, 3}, Want: probe.Kept{Result: []int{4, 0}, Items: []int{4, 0, 3}}, Why: "A zero that is wanted is kept."},
			{In: nil, Why: "Nothing is kept of nothing."},
		}),
		keep.Compare(1, "keep-compare", "The items stay in their order", func(r *rand.Rand) (lists [][]int) {
			for n := range 12 {
				lists = append(lists, r.Perm(n))
			}
			return lists
		}),
		overwrite.Table(1, "overwrite-table", "The result is a new slice", []judge.Case[[]int, []int]{
			{In: []int{2, 4}, Want: []int{2, 4}, Why: "Even when every item is wanted, the result shares nothing with the old slice."},
		}),
		pop.Table(2, "pop-table", "The last item leaves the pile", []judge.Case[[]string, probe.Popped]{
			{In: []string{"only"}, Want: probe.Popped{Item: "only", OK: true}, Why: "The only item is returned, and the caller's pile is left empty."},
			{In: []string{"a", "b", "c"}, Want: probe.Popped{Item: "c", OK: true, Pile: []string{"a", "b"}}, Why: "The top is the end of the slice."},
			{In: []string{"a", ""}, Want: probe.Popped{OK: true, Pile: []string{"a"}}, Why: "A zero value is an item like any other."},
		}),
		pop.Table(2, "pop-empty", "An empty pile gives the zero value and false", []judge.Case[[]string, probe.Popped]{
			{In: nil, Why: "Only the false tells the caller that there was no item. This pile is empty, but not nil."},
		}),
		byMonth.Table(3, "by-month-table", "Only real cards with a month are grouped", []judge.Case[[]floor.Slot, floor.Groups]{
			{In: []floor.Slot{{}}, Why: "An empty slot holds no card, though its Card field is 0."},
			{In: []floor.Slot{slot("1G")}, Want: floor.Groups{0: set("1G")}, Why: "A real 1G is in January."},
			{In: []floor.Slot{{Card: 8}}, Why: "This slot's Card is 3G, but it is not Full."},
			{In: []floor.Slot{slot("B2"), slot("B3")}, Why: "A bonus card has no month."},
			{In: []floor.Slot{slot("12T"), {}, slot("12G")}, Want: floor.Groups{11: set("12G 12T")}, Why: "The cards after an empty slot count too."},
		}),
		byMonth.Compare(3, "by-month-compare", "Any floor is grouped by month", func(r *rand.Rand) (floors [][]floor.Slot) {
			for i := range 60 {
				slots := make([]floor.Slot, 1+i%8)
				for j, id := range r.Perm(flowers.DeckSize)[:len(slots)] {
					if r.IntN(4) > 0 {
						slots[j] = floor.Holding(flowers.Card(id))
					}
				}
				floors = append(floors, slots)
			}
			return floors
		}),
	}
}

func showGroups(groups floor.Groups) string {
	var parts []string
	for i, group := range groups {
		if group != 0 {
			parts = append(parts, fmt.Sprintf("[%d]: %v", i, group))
		}
	}
	if parts == nil {
		return lang.Text("twelve empty groups")
	}
	return strings.Join(parts, ", ")
}
