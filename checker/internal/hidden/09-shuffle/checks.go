// Package shuffle holds the hidden tests of lesson 09.
package shuffle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"hanpan/checker/internal/hidden/09-shuffle/probe"
	"hanpan/checker/internal/hidden/cardcases"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	decks "hanpan/solutions/08-decks"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	swap := judge.Call(probe.Swap, func(in probe.Swapping) string {
		return fmt.Sprintf("Swap(%v, %d, %d)", in.Deck, in.I, in.J)
	})
	bias := judge.Call(probe.Bias, func(counts []int) string { return fmt.Sprintf("Bias(%v)", counts) })
	twice := judge.Call(probe.Twice, func(in probe.Seeded) string {
		return lang.Text("Deck({deck}, r), twice with the same seed", in.Deck)
	}).Shown(func(both [2][]int) string { return fmt.Sprintf("%v\n%v", both[0], both[1]) })
	orders := judge.Call(probe.Orders, showTrial)

	return []judge.Check{
		swap.Table(1, "swap-table", "Two cards change places", []judge.Case[probe.Swapping, []int]{
			{In: probe.Swapping{Deck: []int{7, 8, 9}, I: 0, J: 2}, Want: []int{9, 8, 7}, Why: "The 7 and the 9 change places."},
			{In: probe.Swapping{Deck: []int{1, 2, 3, 4}, I: 2, J: 1}, Want: []int{1, 3, 2, 4}, Why: "Either position may be the higher."},
			{In: probe.Swapping{Deck: []int{7, 8, 9}, I: 1, J: 1}, Want: []int{7, 8, 9}, Why: "A card that is swapped with itself stays."},
		}),
		bias.Table(2, "bias-table", "Bias is the gap divided by the highest count", []judge.Case[[]int, float64]{
			{In: []int{50, 40, 45}, Want: 0.2, Why: "The gap is 50 - 40, and 10 / 50 is 0.2."},
			{In: []int{30, 30}, Want: 0, Why: "Equal counts have no gap."},
			{In: []int{6, 2, 8}, Want: 0.75, Why: "The gap is 8 - 2, and 6 / 8 is 0.75."},
			{In: []int{0, 10}, Want: 1, Why: "A count of zero is the lowest, wherever it stands."},
			{In: []int{5, 0, 10}, Want: 1, Why: "A count of zero is the lowest, wherever it stands."},
			{In: []int{9, 3, 0}, Want: 1, Why: "The gap is all of the highest count."},
			{In: []int{5}, Want: 0, Why: "One count is both the highest and the lowest."},
		}),
		twice.Property(3, "shuffle-keeps-cards", "A shuffle keeps every card, and repeats for a seed", func(r *rand.Rand) (all []probe.Seeded) {
			for _, size := range []int{0, 1, 2, 3, 5, 13, 52} {
				for range 4 {
					all = append(all, probe.Seeded{Deck: decks.New()[:size], Seed: r.Uint64()})
				}
			}
			return all
		}, keepsCards),
		judge.Custom(3, "orders-fair", "Every order of a small deck is equally likely", func(t *judge.T) {
			// The starter's bias is so far over the limit at these sizes that it cannot pass by luck either.
			for _, trial := range []probe.Trial{{Size: 3, Times: 36_000}, {Size: 4, Times: 12_000}, {Size: 2, Times: 2_000}} {
				trial.Seed = t.Rand.Uint64()
				if got, fair := countOrders(orders.Run(t, trial)[0], trial.Size); !fair {
					t.Fail(judge.Failure{Call: showTrial(trial), Got: got, Want: lang.Text("each order about equally often"),
						Why: "Luck cannot explain counts as uneven as these."})
				}
			}
		}),
		judge.Custom(3, "paths-fair", "The ways in which the choices can fall are shared out evenly", checkPaths),
		judge.Custom(3, "positions-fair", "In a full deck, every card can land anywhere", func(t *judge.T) {
			trial := probe.Trial{Size: 52, Times: 1040, Seed: t.Rand.Uint64()}
			name := func(card int) string { return lang.Text("the card from position {position}", card) }
			if err := cardcases.FairPlaces(orders.Run(t, trial)[0], name); err != nil {
				t.Fail(judge.Failure{Call: showTrial(trial), Why: lang.With("The shuffle is biased: {err}.", err)})
			}
		}),
	}
}

// checkPaths finds a bias too small for counting to show, such as that of the
// starter's shuffle done twice. If a few choices among three decide the order,
// there is an odd number of paths, which six orders cannot share evenly.
func checkPaths(t *judge.T) {
	const times = 8
	call := lang.Text("Deck on the cards 0 to 2, with its random choices falling in every possible way")
	paths := judge.Call(probe.EveryPath, func(probe.Trial) string { return call }).Run(t, probe.Trial{Times: times, Seed: t.Rand.Uint64()})[0]
	var orders []byte
	for _, results := range paths {
		if results != strings.Repeat(results[:3], times) {
			return // it uses its random numbers in another way
		}
		orders = append(orders, results[:3]...)
	}
	if orders != nil {
		got, _ := countOrders(string(orders), 3)
		t.Fail(judge.Failure{Call: call, Got: got, Want: lang.Text("each order equally often"),
			Why: "Choosing among all three cards every time cannot be fair, as no power of 3 can be divided by 6. Doing it again only makes the bias smaller."})
	}
}

func showTrial(in probe.Trial) string {
	return lang.Text("Deck on the cards 0 to {last} in order, {times} times", in.Size-1, in.Times)
}

func keepsCards(in probe.Seeded, both [2][]int) error {
	if !slices.Equal(slices.Sorted(slices.Values(both[0])), slices.Sorted(slices.Values(in.Deck))) {
		return lang.Error("a shuffle changes the order only, but here a card was lost or doubled")
	}
	if !slices.Equal(both[0], both[1]) {
		return lang.Error("the same seed must give the same order, so nothing but r may decide it")
	}
	return nil
}

// countOrders lists how often each order came up, and reports whether that is fair.
func countOrders(results string, size int) (list string, fair bool) {
	seen := map[string]int{}
	for ; len(results) >= size; results = results[size:] {
		seen[results[:size]]++
	}
	var counts []int
	for _, order := range everyOrder(size) {
		counts = append(counts, seen[string(order)])
		list += lang.Text("{order} {times} times", fmt.Sprintf("%d", order), seen[string(order)]) + "\n"
	}
	return list, slices.Min(counts) > 0 && !cardcases.Uneven(counts, len(counts)-1)
}

func everyOrder(size int) [][]byte {
	if size == 0 {
		return [][]byte{nil}
	}
	var orders [][]byte
	for _, shorter := range everyOrder(size - 1) {
		for at := range size {
			orders = append(orders, slices.Insert(slices.Clone(shorter), at, byte(size-1)))
		}
	}
	slices.SortFunc(orders, slices.Compare)
	return orders
}
