// Package strategy holds the hidden tests of lesson 18.
package strategy

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/18-strategy/probe"
	"hanpan/checker/internal/hidden/cardcases"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

const hit, stand, double, split, surrender = blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender

// Checks returns the hidden tests.
func Checks() []judge.Check {
	cellOf := judge.Call(probe.CellOf, func(t blackjack.Turn) string { return lang.Text("CellOf(t), where t is {turn}", showTurn(t)) }).
		Shown(func(c strategy.Cell) string { return fmt.Sprintf("%+v", c) })
	with := judge.Call(probe.With, func(in probe.Charts) string {
		return lang.Text("c.With(changes)\nc is {chart}\nchanges is {changes}", showChart(in.Chart), showChart(in.Changes))
	}).Shown(func(m probe.Merged) string {
		return lang.Text("{result}\nafter that is emptied, c is {chart}\nand changes is {changes}", m.Result, m.After.Chart, m.After.Changes)
	})
	decide := judge.Call(probe.Decide, func(in probe.Lookup) string {
		if in.Advice == nil {
			return lang.Text("Decide(t), where t is {turn}\nand the chart has no such cell", showTurn(in.Turn))
		}
		return lang.Text("Decide(t), where t is {turn}\nand its cell holds {advice:+v}", showTurn(in.Turn), *in.Advice)
	}).Shown(blackjack.Move.String)
	differences := judge.Call(probe.Differences, func(players [2]probe.Script) string {
		return lang.Text("Differences(a, b, turns)\nwhere a plays {movesOfA}\nand b plays   {movesOfB}", players[0], players[1])
	}).Shown(func(counts map[blackjack.Move]int) string { return fmt.Sprint(counts) })

	eleven, twelve := strategy.Cell{Value: 11, Up: 1}, strategy.Cell{Value: 12, Up: 2}
	hits, doubles := strategy.Advice{First: hit, Else: hit}, strategy.Advice{First: double, Else: hit}
	merging := func(chart, changes, result probe.Chart, why lang.Message) judge.Case[probe.Charts, probe.Merged] {
		in := probe.Charts{Chart: chart, Changes: changes}
		return judge.Case[probe.Charts, probe.Merged]{In: in, Want: probe.Merged{Result: result, After: in}, Why: why}
	}

	return []judge.Check{
		cellOf.Table(1, "cell-of-table", "A pair counts only if it may be split", []judge.Case[blackjack.Turn, strategy.Cell]{
			{In: turn("KS 6D", "9C", false), Want: strategy.Cell{Kind: strategy.Hard, Value: 16, Up: 9}, Why: "That is a hard 16."},
			{In: turn("AS 7D", "QC", false), Want: strategy.Cell{Kind: strategy.Soft, Value: 18, Up: 10}, Why: "That is a soft 18, and a queen's value is 10."},
			{In: turn("8S 8D", "AC", true), Want: strategy.Cell{Kind: strategy.Pair, Value: 8, Up: 1}, Why: "A pair has the value of one card, and an ace is 1."},
			{In: turn("8S 8D", "5C", false), Want: strategy.Cell{Kind: strategy.Hard, Value: 16, Up: 5}, Why: "A pair that may not be split is read as its total."},
			{In: turn("AS AD", "5C", true), Want: strategy.Cell{Kind: strategy.Pair, Value: 1, Up: 5}, Why: "Two aces that may be split are a pair, although they are soft."},
			{In: turn("KS QD", "JC", true), Want: strategy.Cell{Kind: strategy.Pair, Value: 10, Up: 10}, Why: "Picture cards have the value 10."},
		}),
		cellOf.Compare(1, "cell-of-compare", "Every hand has its cell", func(r *rand.Rand) (all []blackjack.Turn) {
			for _, hand := range cardcases.Hands(r, 2, 3) {
				pair := len(hand) == 2 && hand[0].Value() == hand[1].Value()
				if total, _ := totals.Total(hand); total < totals.Limit {
					all = append(all, blackjack.Turn{Cards: hand, Up: cards.Card(r.IntN(cards.PerDeck)), CanSplit: pair})
				}
			}
			return all
		}),
		with.Table(2, "with-table", "The result is a new chart, in which the changes win", []judge.Case[probe.Charts, probe.Merged]{
			merging(probe.Chart{eleven: hits}, probe.Chart{twelve: hits}, probe.Chart{eleven: hits, twelve: hits}, "The result has the cells of both, and neither is changed."),
			merging(probe.Chart{eleven: hits, twelve: hits}, probe.Chart{eleven: doubles}, probe.Chart{eleven: doubles, twelve: hits}, "Where both have a cell, changes wins."),
			merging(probe.Chart{eleven: doubles}, probe.Chart{eleven: hits}, probe.Chart{eleven: hits}, "A change counts even if its advice is the zero value."),
			merging(probe.Chart{eleven: doubles}, nil, probe.Chart{eleven: doubles}, "Even without changes, the result is a copy."),
			merging(nil, probe.Chart{eleven: doubles}, probe.Chart{eleven: doubles}, "The chart itself may be nil."),
		}),
		decide.Table(3, "decide-table", "A missing cell means stand", []judge.Case[probe.Lookup, blackjack.Move]{
			{In: probe.Lookup{Turn: turn("KS 2D", "9C", false)}, Want: stand, Why: "The chart has no advice."},
			{In: probe.Lookup{Turn: turn("KS 2D", "9C", false), Advice: &hits}, Want: hit, Why: "The cell is there, although hit is the zero value."},
		}),
		decide.Compare(3, "decide-compare", "The second choice is for a double or surrender that is not allowed", everyAdvice),
		differences.Table(4, "differences-table", "Disagreements are counted under the first player's move", []judge.Case[[2]probe.Script, map[blackjack.Move]int]{
			{In: [2]probe.Script{{stand}, {hit}}, Want: map[blackjack.Move]int{stand: 1}, Why: "They differ once, and a stands."},
			{In: [2]probe.Script{{hit, stand}, {hit, stand}}, Why: "They always agree, so the map is empty."},
			{
				In:   [2]probe.Script{{double, hit, split, double, stand}, {hit, hit, stand, stand, stand}},
				Want: map[blackjack.Move]int{double: 2, split: 1}, Why: "They differ on the first, third and fourth turns.",
			},
			{Why: "Without turns there is nothing to count."},
		}),
	}
}

func turn(hand, up string, canSplit bool) blackjack.Turn {
	return blackjack.Turn{Cards: cards.MustHand(hand), Up: cards.MustHand(up)[0], CanSplit: canSplit}
}

func showTurn(t blackjack.Turn) string {
	return lang.Text("{hand} against {upcard}\nwith CanDouble {canDouble}, CanSplit {canSplit}, CanSurrender {canSurrender}",
		cards.Names(t.Cards), t.Up, t.CanDouble, t.CanSplit, t.CanSurrender)
}

// showChart tells a nil map, which prints like an empty one.
func showChart(c probe.Chart) string {
	if c == nil {
		return "nil"
	}
	return fmt.Sprint(c)
}

func everyAdvice(*rand.Rand) (all []probe.Lookup) {
	for _, moves := range [][2]blackjack.Move{
		{hit, stand}, {stand, hit}, {split, hit}, {double, hit}, {double, stand}, {surrender, hit}, {surrender, stand}, {surrender, split},
	} {
		for allowed := range 4 {
			t := turn("8S 8D", "AC", true)
			t.CanDouble, t.CanSurrender = allowed&1 != 0, allowed&2 != 0
			all = append(all, probe.Lookup{Turn: t, Advice: &strategy.Advice{First: moves[0], Else: moves[1]}})
		}
	}
	return all
}
