// Package odds holds the hidden tests of lesson 07.
package odds

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/07-odds/probe"
	"hanpan/checker/internal/hidden/twocards"
	"hanpan/checker/internal/judge"
	hands "hanpan/solutions/04-hands"
	twocard "hanpan/solutions/06-twocard"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	ways := judge.Call(probe.Ways, twocards.Call2("Ways"))
	against := judge.Call(probe.Against, func(in probe.Challenge) string {
		return fmt.Sprintf("Against(%s, %d)", twocards.ShowHand(in.Player), in.Highest)
	}).Shown(twocards.ShowTally)
	allDeals := judge.Call(probe.AllDeals, func(highest int) string { return fmt.Sprintf("AllDeals(%d)", highest) }).Shown(twocards.ShowTally)
	percent := judge.Call(probe.Percent, twocards.Call2("Percent"))
	return []judge.Check{
		ways.Table(1, "ways-table", "Every hand from 1 to highest counts, in both orders", []judge.Case[[2]int, int]{
			{In: [2]int{4, 3}, Want: 3, Why: "The hands are 1 3, 2 2 and 3 1."},
			{In: [2]int{2, 6}, Want: 1, Why: "Numbers start at 1, so only 1 1 makes 2."},
			{In: [2]int{12, 6}, Want: 1, Why: "6 6 makes 12: the highest number is in the game."},
			{In: [2]int{13, 6}, Want: 0, Why: "No two numbers up to 6 make 13."},
		}),
		ways.Compare(1, "ways-compare", "Any sum is counted, for any highest number", func(*rand.Rand) (cases [][2]int) {
			for highest := 1; highest <= 14; highest++ {
				for sum := range 2*highest + 2 {
					cases = append(cases, [2]int{sum, highest})
				}
			}
			return cases
		}),

		against.Table(2, "against-table", "The hand meets every hand once", []judge.Case[probe.Challenge, twocard.Tally]{
			{In: probe.Challenge{Player: hands.Hand{1, 2}, Highest: 2}, Want: twocard.Tally{Losses: 2, Draws: 2}, Why: "It loses to 1 1 and 2 2, and draws with 1 2 and 2 1."},
			{In: probe.Challenge{Player: hands.Hand{11, 11}, Highest: 11}, Want: twocard.Tally{Wins: 120, Draws: 1}, Why: "The best pair beats all 121 hands but itself."},
		}),
		against.Compare(2, "against-compare", "Any hand is tallied, for any highest number", func(r *rand.Rand) (cases []probe.Challenge) {
			for _, hand := range twocards.Hands(r) {
				least := max(hand[0], hand[1])
				cases = append(cases, probe.Challenge{Player: hand, Highest: 11}, probe.Challenge{Player: hand, Highest: least + r.IntN(4)})
			}
			return cases
		}),

		allDeals.Table(3, "all-deals-table", "Every deal is counted once", []judge.Case[int, twocard.Tally]{
			{In: 1, Want: twocard.Tally{Draws: 1}, Why: "The only deal is 1 1 against 1 1."},
			{In: 2, Want: twocard.Tally{Wins: 5, Losses: 5, Draws: 6}, Why: "Four hands against four hands make 16 deals."},
			{In: 11, Want: twocard.Tally{Wins: 6925, Losses: 6925, Draws: 791}, Why: "121 hands against 121 hands make 14,641 deals."},
		}),
		allDeals.Compare(3, "all-deals-compare", "Any highest number works", func(r *rand.Rand) []int {
			return []int{3, 4, 5, 6, 7, 8, 9, 10, 12 + r.IntN(3)}
		}),

		percent.Table(4, "percent-table", "A percentage keeps its fraction", []judge.Case[[2]int, float64]{
			{In: [2]int{1, 8}, Want: 12.5, Why: "An eighth of 100 is 12.5."},
			{In: [2]int{3, 3}, Want: 100, Why: "The whole is 100 percent."},
			{In: [2]int{0, 0}, Want: 0, Why: "With a whole of 0, the result is 0."},
			{In: [2]int{5, 0}, Want: 0, Why: "With a whole of 0, the result is 0."},
		}),
		percent.Compare(4, "percent-compare", "Any share works, unrounded", func(r *rand.Rand) (cases [][2]int) {
			for whole := 1; whole < 20_000; whole += 1 + whole/8 {
				cases = append(cases, [2]int{r.IntN(whole + 1), whole})
			}
			return cases
		}),
	}
}
