// Package strategy plays blackjack by the chart that loses least.
package strategy

import (
	totals "hanpan/solutions/13-totals"
	blackjack "hanpan/solutions/17-blackjack"
)

// Chart holds the advice for each cell.
type Chart map[Cell]Advice

// CellOf returns the cell in which to look up the turn. A pair that may not
// be split is read as its total.
func CellOf(t blackjack.Turn) Cell {
	total, soft := totals.Total(t.Cards)
	switch {
	case t.CanSplit:
		return Cell{Kind: Pair, Value: t.Cards[0].Value(), Up: t.Up.Value()}
	case soft:
		return Cell{Kind: Soft, Value: total, Up: t.Up.Value()}
	default:
		return Cell{Kind: Hard, Value: total, Up: t.Up.Value()}
	}
}

// With returns a new chart: c, with the changes laid over it.
func (c Chart) With(changes Chart) Chart {
	merged := Chart{}
	for cell, advice := range c {
		merged[cell] = advice
	}
	for cell, advice := range changes {
		merged[cell] = advice
	}
	return merged
}

// Decide returns the chart's first choice if the turn allows it, and otherwise
// its second. Where the chart has no advice, it stands. This method makes a
// Chart a blackjack.Player.
func (c Chart) Decide(t blackjack.Turn) blackjack.Move {
	advice, ok := c[CellOf(t)]
	switch {
	case !ok:
		return blackjack.Stand
	case advice.First == blackjack.Double && !t.CanDouble,
		advice.First == blackjack.Surrender && !t.CanSurrender:
		return advice.Else
	default:
		return advice.First
	}
}

// Differences counts the turns on which the two players disagree, by the
// move that the first one makes. Moves with no such turn are left out.
func Differences(a, b blackjack.Player, turns []blackjack.Turn) map[blackjack.Move]int {
	counts := map[blackjack.Move]int{}
	for _, t := range turns {
		if move := a.Decide(t); move != b.Decide(t) {
			counts[move]++
		}
	}
	return counts
}
