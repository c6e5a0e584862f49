// Package probe calls lesson 18.
package probe

import (
	"maps"

	cards "hanpan/solutions/12-cards"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

func CellOf(t blackjack.Turn) strategy.Cell { return strategy.CellOf(t) }

// Chart is a strategy.Chart without its methods.
type Chart = map[strategy.Cell]strategy.Advice

type Charts struct{ Chart, Changes Chart }

// Merged is With's result, and both arguments once that result has been emptied.
type Merged struct {
	Result Chart
	After  Charts
}

func With(in Charts) Merged {
	result := strategy.Chart(in.Chart).With(in.Changes)
	out := Merged{Result: maps.Clone(result), After: in}
	clear(result)
	return out
}

// Lookup is a turn, and the advice in its cell, if there is any.
type Lookup struct {
	Turn   blackjack.Turn
	Advice *strategy.Advice
}

// Decide files the advice under the student's own CellOf, so that task 1 plays no part.
func Decide(in Lookup) blackjack.Move {
	chart := strategy.Chart{{Value: -1}: {First: blackjack.Insure}}
	if in.Advice != nil {
		chart[strategy.CellOf(in.Turn)] = *in.Advice
	}
	return chart.Decide(in.Turn)
}

// Script is a player whose move depends only on the upcard's number.
type Script []blackjack.Move

func (s Script) Decide(t blackjack.Turn) blackjack.Move { return s[t.Up] }

func Differences(players [2]Script) map[blackjack.Move]int {
	turns := make([]blackjack.Turn, len(players[0]))
	for i := range turns {
		turns[i].Up = cards.Card(i)
	}
	return strategy.Differences(players[0], players[1], turns)
}
