// Package ranks holds the hidden tests of lesson 21.
package ranks

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/hidden/21-ranks/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	ranks "hanpan/solutions/21-ranks"
)

// Checks returns the lesson's hidden tests.
func Checks() []judge.Check {
	normal := judge.Call(probe.Normal, func(in probe.Two) string { return fmt.Sprintf("Normal(%d, %d)", in.A, in.B) })
	score := judge.Call(probe.Score, func(in probe.Two) string { return fmt.Sprintf("Score(%d, %d)", in.A, in.B) })
	name := judge.Call(probe.Name, func(score int) string { return fmt.Sprintf("Name(%d)", score) })
	tally := judge.Call(probe.Tally, showRounds)
	return []judge.Check{
		normal.Table(1, "normal-table", "The lower month comes first", []judge.Case[probe.Two, ranks.Months]{
			{In: probe.Two{A: 1, B: 9}, Want: ranks.Months{Low: 1, High: 9}, Why: "They are in order already."},
			{In: probe.Two{A: 9, B: 1}, Want: ranks.Months{Low: 1, High: 9}, Why: "1 is the lower month."},
			{In: probe.Two{A: 4, B: 4}, Want: ranks.Months{Low: 4, High: 4}, Why: "A pair keeps both months."},
		}),
		normal.Compare(1, "normal-compare", "Every hand has its normal form", everyHand),

		score.Table(2, "score-table", "Each sort of hand has its score", []judge.Case[probe.Two, int]{
			{In: probe.Two{A: 1, B: 1}, Want: 21, Why: "A pair scores 20 plus its month."},
			{In: probe.Two{A: 10, B: 10}, Want: 30, Why: "A pair scores 20 plus its month."},
			{In: probe.Two{A: 1, B: 2}, Want: 20, Why: "1 and 2 is alli."},
			{In: probe.Two{A: 1, B: 4}, Want: 19, Why: "1 and 4 is doksa."},
			{In: probe.Two{A: 1, B: 9}, Want: 18, Why: "1 and 9 is gu-pping."},
			{In: probe.Two{A: 1, B: 10}, Want: 17, Why: "1 and 10 is jang-pping."},
			{In: probe.Two{A: 4, B: 10}, Want: 16, Why: "4 and 10 is jang-sa."},
			{In: probe.Two{A: 4, B: 6}, Want: 15, Why: "4 and 6 is se-ryuk."},
			{In: probe.Two{A: 2, B: 1}, Want: 20, Why: "The order never matters, so this is alli too."},
			{In: probe.Two{A: 7, B: 8}, Want: 5, Why: "The last digit of 15 is 5."},
			{In: probe.Two{A: 2, B: 8}, Want: 0, Why: "The last digit of 10 is 0."},
		}),
		score.Compare(2, "score-compare", "All 100 hands are scored right", everyHand),

		name.Table(3, "name-table", "Every score has its name", everyName()),

		tally.Table(4, "tally-table", "A round is a win, a loss or a draw", []judge.Case[[]probe.Two, ranks.Tally]{
			{In: []probe.Two{{A: 6, B: 5}}, Want: ranks.Tally{Wins: 1}, Why: "The player's score comes first, and is higher."},
			{In: []probe.Two{{A: 5, B: 6}}, Want: ranks.Tally{Losses: 1}, Why: "The computer's score is higher."},
			{In: []probe.Two{{A: 5, B: 5}}, Want: ranks.Tally{Draws: 1}, Why: "Equal scores draw."},
		}),
		tally.Compare(4, "tally-compare", "The rounds add up", evenings),
	}
}

func showRounds(rounds []probe.Two) string {
	calls := []string{"var t Tally"}
	for _, round := range rounds {
		calls = append(calls, fmt.Sprintf("t.Add(%d, %d)", round.A, round.B))
	}
	return strings.Join(calls, "; ")
}

func everyHand(*rand.Rand) []probe.Two {
	var hands []probe.Two
	for i := range 100 {
		hands = append(hands, probe.Two{A: 1 + i/10, B: 1 + i%10})
	}
	return hands
}

func everyName() []judge.Case[int, string] {
	var cases []judge.Case[int, string]
	add := func(from int, names string, why lang.Message) {
		for i, name := range strings.Fields(names) {
			cases = append(cases, judge.Case[int, string]{In: from + i, Want: name, Why: why})
		}
	}
	const own lang.Message = "This score has a name of its own in the table."
	add(1, "1-kkeut 2-kkeut 3-kkeut 4-kkeut 5-kkeut 6-kkeut 7-kkeut 8-kkeut", "The scores 1 to 8 are kkeut.")
	add(21, "1-ttaeng 2-ttaeng 3-ttaeng 4-ttaeng 5-ttaeng 6-ttaeng 7-ttaeng 8-ttaeng 9-ttaeng", "A ttaeng is named after its month.")
	add(0, "mangtong", own)
	add(9, "gap-o", own)
	add(15, "se-ryuk jang-sa jang-pping gu-pping doksa alli", own)
	add(30, "jang-ttaeng", own)
	return cases
}

func evenings(r *rand.Rand) [][]probe.Two {
	all := make([][]probe.Two, 60)
	for i := range all {
		for range 2 + i%8 {
			all[i] = append(all[i], probe.Two{A: 20 + r.IntN(3), B: 20 + r.IntN(3)})
		}
	}
	return all
}
