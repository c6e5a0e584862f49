// Package draw holds the hidden tests of lesson 05.
package draw

import (
	"slices"

	"hanpan/checker/internal/hidden/05-draw/probe"
	"hanpan/checker/internal/hidden/twocards"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
)

const (
	highest = twocards.Highest
	// count draws put 60 into each of the 121 cells of two numbers.
	count = 60 * highest * highest
	// Fair draws pass each of these chi-squared bounds, for 10 and for 120
	// degrees of freedom, in all but one run in 10^11.
	evenBound, apartBound = 80, 270
)

// drawer is a function that draws the numbers that its names describe.
type drawer struct {
	judge.Func[probe.Draws, []int]
	call  lang.Message
	names []lang.Message
}

func newDrawer(f func(probe.Draws) []int, call string, names ...lang.Message) drawer {
	repeated := func(times int) lang.Message { return lang.With("{call}, {times} times", call, times) }
	show := func(in probe.Draws) string { return repeated(in.Count).String() }
	return drawer{judge.Call(f, show), repeated(count), names}
}

// Checks returns the hidden tests.
func Checks() []judge.Check {
	number := newDrawer(probe.Numbers, "Number(r)", "the number")
	hand := newDrawer(probe.Hands, "Hand(r)", "the first number", "the second number")
	deal := newDrawer(probe.Deals, "Deal(r)", "the player's first number", "the player's second number", "the computer's first number", "the computer's second number")
	return []judge.Check{
		judge.Custom(1, "number-fair", "Every number from 1 to 11 is equally likely", number.fair),
		judge.Custom(1, "number-repeats", "A seed repeats the numbers", number.repeats),
		judge.Custom(2, "hand-fair", "A hand's numbers are fair, and drawn apart", hand.fair),
		judge.Custom(2, "hand-repeats", "A seed repeats the hands", hand.repeats),
		judge.Custom(3, "deal-fair", "A deal's numbers are fair, and drawn apart", deal.fair),
		judge.Custom(3, "deal-same-hands", "Both sides may get the same hand", deal.sameHands),
		judge.Custom(3, "deal-repeats", "A seed repeats the deals", deal.repeats),
	}
}

func (d drawer) fair(t *judge.T) {
	numbers := d.Run(t, probe.Draws{Seed: t.Rand.Uint64(), Count: count})[0]
	if low, high := slices.Min(numbers), slices.Max(numbers); low != 1 || high != highest {
		t.Fail(judge.Failure{
			Call: d.call.String(), Got: lang.Text("numbers from {low} to {high}", low, high), Want: lang.Text("numbers from {low} to {high}", 1, highest),
			Why: "Both ends of the range must come up, and nothing beyond them.",
		})
	}
	width := len(d.names)
	for i, name := range d.names {
		seen := make([]int, highest)
		for at := i; at < len(numbers); at += width {
			seen[numbers[at]-1]++
		}
		if chiSquared(seen) > evenBound {
			most := slices.Index(seen, slices.Max(seen))
			t.Fail(judge.Failure{
				Call: d.call.String(), Got: lang.Text("{which} was {number} in {times} of them", name, most+1, seen[most]), Want: lang.Text("about {times}{#times}", count/highest),
				Why: "Each number is as likely as any other.",
			})
		}
		for j := range i {
			d.apart(t, numbers, j, i)
		}
	}
}

// apart fails if the numbers at two places of a draw depend on each other.
func (d drawer) apart(t *judge.T, numbers []int, first, second int) {
	seen, equal := make([]int, highest*highest), 0
	for draw := range slices.Chunk(numbers, len(d.names)) {
		seen[(draw[first]-1)*highest+draw[second]-1]++
		if draw[first] == draw[second] {
			equal++
		}
	}
	if chiSquared(seen) > apartBound {
		t.Fail(judge.Failure{
			Call: d.call.String(),
			Got:  lang.Text("{later} depends on {earlier};\nthey were equal in {times} of them", d.names[second], d.names[first], equal),
			Why:  lang.With("Each number is drawn by itself, so any two are equal one time in 11: about {count} times here.", count/highest),
		})
	}
}

// sameHands fails a deal that avoids equal hands, which is too rare a case for apart to notice.
func (d drawer) sameHands(t *judge.T) {
	// Fair deals have 60 on average, and fewer than this in under one run of 10^12.
	const fewest = 13
	same := 0
	for deal := range slices.Chunk(d.Run(t, probe.Draws{Seed: t.Rand.Uint64(), Count: count})[0], 4) {
		if slices.Equal(deal[:2], deal[2:]) {
			same++
		}
	}
	if same < fewest {
		t.Fail(judge.Failure{
			Call: d.call.String(), Got: lang.Text("the same hand for both sides in {times} of them", same), Want: lang.Text("about {times}{#times}", count/highest/highest),
			Why: "Each hand is drawn by itself, and stays as it was drawn. One time in 121, both are the same.",
		})
	}
}

func (d drawer) repeats(t *judge.T) {
	in := probe.Draws{Seed: t.Rand.Uint64(), Count: 12 / len(d.names)}
	if runs := d.Run(t, in, in); !slices.Equal(runs[0], runs[1]) {
		t.Fail(judge.Failure{
			Got: lang.Text("{first}, and then\n{second} from the same seed", runs[0], runs[1]),
			Why: "The same seed must give the same numbers, so all the luck must come from r. Any other source, such as rand.IntN without the r, does not follow the seed.",
		})
	}
}

func chiSquared(seen []int) (sum float64) {
	expected := float64(count) / float64(len(seen))
	for _, n := range seen {
		sum += (float64(n) - expected) * (float64(n) - expected) / expected
	}
	return sum
}
