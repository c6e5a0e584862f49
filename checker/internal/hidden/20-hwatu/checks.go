// Package hwatu holds the hidden tests of lesson 20.
package hwatu

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/hidden/20-hwatu/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
)

const deckSize = 20

// Checks returns the lesson's hidden tests.
func Checks() []judge.Check {
	repeated := judge.Call(probe.Repeated, func(cards []hwatu.Card) string {
		return fmt.Sprintf("Repeated(%v)", cards)
	}).Shown(func(f probe.Found) string { return fmt.Sprintf("%v, %v", f.Card, f.OK) })
	without := judge.Call(probe.Without, func(gone []hwatu.Card) string {
		return fmt.Sprintf("Without(%v)", gone)
	})
	checks := []judge.Check{
		repeated.Table(1, "repeated-table", "The first card to come again is found", []judge.Case[[]hwatu.Card, probe.Found]{
			{In: hwatu.Cards("3G 3G"), Want: found("3G"), Why: "3G comes twice."},
			{In: hwatu.Cards("3G 7Y 3G"), Want: found("3G"), Why: "The two need not be neighbours."},
			{In: hwatu.Cards("1G 5T 5T 1G"), Want: found("5T"), Why: "The second 5T comes before the second 1G."},
			{In: hwatu.Cards("1G 1T"), Why: "Two cards of one month are different cards."},
			{In: hwatu.Cards("1G 3G"), Why: "Two cards of one kind are different cards."},
			{Why: "With no cards, none is repeated."},
		}),
		repeated.Compare(1, "repeated-compare", "Any row of cards is told right", rows),
		without.Property(2, "without-property", "The cards that are gone stay as they were", rows, func(gone []hwatu.Card, got probe.Rest) error {
			if !slices.Equal(gone, got.Gone) {
				return lang.Error("afterwards, gone is {cards}", got.Gone)
			}
			return nil
		}),
		without.Shown(func(r probe.Rest) string { return fmt.Sprint(r.Cards) }).
			Compare(2, "without-compare", "Exactly the other cards are left, in order", rows),
	}
	checks = append(checks, dealerChecks(3, "redraw", "DealByRedraw", probe.Redraw)...)
	return append(checks, dealerChecks(4, "shuffle", "DealByShuffle", probe.Shuffle)...)
}

func found(card string) probe.Found { return probe.Found{Card: hwatu.Cards(card)[0], OK: true} }

// rows returns rows of every length up to 20, and one longer than the deck, in which cards may repeat.
func rows(r *rand.Rand) [][]hwatu.Card {
	deck := hwatu.Deck()
	all := [][]hwatu.Card{hwatu.Deck(), slices.Repeat(hwatu.Cards("3G"), deckSize+1), hwatu.Cards("1G"), hwatu.Cards("10T")}
	for i := range 100 {
		var row []hwatu.Card
		for range i % (deckSize + 1) {
			row = append(row, deck[r.IntN(deckSize)])
		}
		all = append(all, row)
	}
	return all
}

type dealer = judge.Func[probe.Deals, [][]int]

func dealerChecks(task int, id, name string, call func(probe.Deals) [][]int) []judge.Check {
	show := func(in probe.Deals) string {
		if in.Times > 1 {
			return lang.Text("{function}(r, {n}), {times} times", name, in.N, in.Times)
		}
		return fmt.Sprintf("%s(r, %d)", name, in.N)
	}
	deal := judge.Call(call, show).Shown(func(deals [][]int) string { return fmt.Sprint(cardsOf(deals[0])) })
	return []judge.Check{
		deal.Property(task, id+"-different", lang.With("{function} gives n different cards", name), everySize, func(in probe.Deals, deals [][]int) error {
			return vetDeals(in, deals)
		}),
		judge.Custom(task, id+"-repeats", lang.With("{function} takes its luck from r", name), func(t *judge.T) {
			in := probe.Deals{Seed: t.Rand.Uint64(), N: 10, Times: 1}
			if got := deal.Run(t, in, in); !slices.EqualFunc(got[0], got[1], slices.Equal) {
				t.Fail(judge.Failure{Call: show(in), Why: "Two sources with the same seed dealt different cards. Let nothing but r decide: " +
					"not the functions of package rand, the order of a map, or what an earlier deal left in a package variable."})
			}
		}),
		judge.Custom(task, id+"-fair", lang.With("{function} is fair", name), func(t *judge.T) { checkFairness(t, deal, show) }),
	}
}

func everySize(r *rand.Rand) []probe.Deals {
	var all []probe.Deals
	for i := range 3 * (deckSize + 1) {
		// The whole deck is left to the fairness check, which comes last: a
		// dealer that cannot reach some card would hang on it.
		all = append(all, probe.Deals{Seed: r.Uint64(), N: i % deckSize, Times: 1})
	}
	return all
}

func cardsOf(positions []int) []hwatu.Card {
	deck, cards := hwatu.Deck(), make([]hwatu.Card, len(positions))
	for i, p := range positions {
		if 0 <= p && p < deckSize {
			cards[i] = deck[p]
		}
	}
	return cards
}

func vetDeals(in probe.Deals, deals [][]int) error {
	if len(deals) != in.Times {
		return lang.Error("a deal is missing")
	}
	for _, deal := range deals {
		if len(deal) != in.N {
			return lang.Error("the deal should have length {want}, not {got}", in.N, len(deal))
		}
		for i, p := range deal {
			if p < 0 || p >= deckSize {
				return lang.Error("one of the cards is not from the deck")
			}
			if slices.Contains(deal[:i], p) {
				return lang.Error("the card {card} is dealt twice", hwatu.Deck()[p])
			}
		}
	}
	return nil
}

// checkFairness counts each card in each place. Its bound lies so far out that
// a fair dealer fails less than once in a billion runs.
func checkFairness(t *judge.T, deal dealer, show func(probe.Deals) string) {
	const times = 2000
	for _, n := range []int{2, deckSize} {
		in := probe.Deals{Seed: t.Rand.Uint64(), N: n, Times: times}
		deals := deal.Run(t, in)[0]
		if err := vetDeals(in, deals); err != nil {
			t.Fail(judge.Failure{Call: show(in), Why: lang.With("In one of the deals, {err}.", err)})
		}
		counts := make([]float64, n*deckSize)
		for _, d := range deals {
			for place, p := range d {
				counts[place*deckSize+p]++
			}
		}
		const fair = times / deckSize
		chiSquare, worst := 0.0, 0
		for i, count := range counts {
			chiSquare += (count - fair) * (count - fair) / fair
			if math.Abs(count-fair) > math.Abs(counts[worst]-fair) {
				worst = i
			}
		}
		if cells := float64(len(counts)); chiSquare > cells+10*math.Sqrt(2*cells) {
			t.Fail(judge.Failure{
				Call: show(in),
				Got:  lang.Text("{card} in position {position}, {times} times", hwatu.Deck()[worst%deckSize], worst/deckSize, counts[worst]),
				Want: lang.Text("about {times} times", fair),
				Why:  "Every card must be equally likely in every place.",
			})
		}
		checkNeighbours(t, show(in), deals)
	}
}

// checkNeighbours finds a dealer that moves on to a nearby card when its pick
// is taken, which is fair to each place by itself.
func checkNeighbours(t *judge.T, call string, deals [][]int) {
	var byStep [deckSize]float64
	pairs := 0.0
	for _, deal := range deals {
		for i := 1; i < len(deal); i++ {
			byStep[(deal[i]-deal[i-1]+deckSize)%deckSize]++
			pairs++
		}
	}
	fair, most := pairs/(deckSize-1), slices.Max(byStep[:])
	if most > fair+10*math.Sqrt(fair) {
		t.Fail(judge.Failure{
			Call: call,
			Got:  lang.Text("the next card lay {distance} further on in the deck, {times:.0f} times", slices.Index(byStep[:], most), most),
			Want: lang.Text("about {times:.0f} times", fair),
			Why:  "Whatever has been dealt, each card that is left must be equally likely.",
		})
	}
}
