// Package equity holds the hidden tests of lesson 24.
package equity

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/hidden/24-equity/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	equity "hanpan/solutions/24-equity"
)

// Checks returns the lesson's hidden tests.
func Checks() []judge.Check {
	hands := judge.Call(probe.Hands, func(in probe.Loop) string {
		if in.Stop > 0 {
			return lang.Text("Hands({cards}), where call {number} of yield returns false", in.Cards, in.Stop)
		}
		return fmt.Sprintf("Hands(%v)", in.Cards)
	}).Shown(func(y probe.Yielded) string { return fmt.Sprintf("%q", y.Hands) })
	share := judge.Call(probe.Equity, func(h showdown.Hand) string { return fmt.Sprintf("Equity(%v)", h) })
	odds := judge.Call(probe.PotOdds, func(in probe.Price) string { return fmt.Sprintf("PotOdds(%d, %d)", in.Cost, in.Pot) })

	return append([]judge.Check{
		hands.Property(1, "hands-once", "Every two cards are yielded once", wholeLoops, vetHands),
		hands.Property(1, "hands-stop", "The iterator stops when it is told to", brokenLoops, func(in probe.Loop, got probe.Yielded) error {
			if len(got.Hands) != in.Stop {
				return lang.Error("the number of hands should be {want}, not {got}", in.Stop, len(got.Hands))
			}
			return nil
		}),

		share.Table(2, "share-table", "A win counts 1, and a tie or a replay a half", []judge.Case[showdown.Hand, float64]{
			{In: showdown.HandOf("3G 8G"), Want: 1, Why: "It beats all 153 hands."},
			{In: showdown.HandOf("10Y 10T"), Want: 150.0 / 153, Why: "It beats 150 of the 153 hands, and loses to 3."},
			{In: showdown.HandOf("2Y 8Y"), Want: 4.5 / 153, Why: "Of the 153 hands, it beats none, and ties or replays with 9."},
			{In: showdown.HandOf("4T 9T"), Want: 71.0 / 153, Why: "Gusa replays with 142 of the 153 hands, and loses to 11."},
			{In: showdown.HandOf("3G 7Y"), Want: 11.5 / 153, Why: "Of the 153 hands, ttaeng-jabi catches 7, and ties or replays with 9."},
		}),
		share.Compare(2, "share-compare", "Other hands have their equity too", func(r *rand.Rand) []showdown.Hand {
			all := slices.Collect(equity.Hands(hwatu.DealByShuffle(r, 20)))
			r.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
			return all[:30]
		}),

		odds.Table(3, "odds-table", "The odds are the payment's share of the new pot", []judge.Case[probe.Price, float64]{
			{In: probe.Price{Cost: 100, Pot: 300}, Want: 0.25, Why: "100 is a quarter of 400."},
			{In: probe.Price{Cost: 600, Pot: 600}, Want: 0.5, Why: "600 is half of 1200."},
			{In: probe.Price{Cost: 350, Pot: 2050}, Want: 350.0 / 2400, Why: "The new pot is 2400."},
			{In: probe.Price{Cost: 0, Pot: 200}, Want: 0, Why: "What is free pays at any chance."},
		}),
	}, botChecks()...)
}

func wholeLoops(r *rand.Rand) []probe.Loop {
	var loops []probe.Loop
	for _, n := range []int{0, 1, 2, 3, 4, 7, 18, 20} {
		loops = append(loops, probe.Loop{Cards: hwatu.DealByShuffle(r, n)})
	}
	return loops
}

func brokenLoops(*rand.Rand) []probe.Loop {
	var loops []probe.Loop
	for stop := 1; stop <= 6; stop++ {
		loops = append(loops, probe.Loop{Cards: hwatu.Cards("1G 2Y 3T 4Y"), Stop: stop})
	}
	return loops
}

func vetHands(in probe.Loop, got probe.Yielded) error {
	if !slices.Equal(in.Cards, got.Cards) {
		return lang.Error("afterwards, cards is {cards}", got.Cards)
	}
	seen := map[showdown.Hand]bool{}
	for _, h := range got.Hands {
		switch {
		case !slices.Contains(in.Cards, h[0]) || !slices.Contains(in.Cards, h[1]):
			return lang.Error("the hand {hand} is not made of these cards", h)
		case h[0] == h[1]:
			return lang.Error("a card cannot make a hand with itself")
		case seen[h]:
			return lang.Error("the hand {hand} comes twice: the order of its cards does not matter", h)
		}
		seen[h], seen[showdown.Hand{h[1], h[0]}] = true, true
	}
	for i, a := range in.Cards {
		for _, b := range in.Cards[:i] {
			if !seen[showdown.Hand{b, a}] {
				return lang.Error("the hand {hand} is missing", showdown.Hand{b, a})
			}
		}
	}
	return nil
}
