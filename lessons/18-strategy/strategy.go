// Package strategy plays blackjack by the chart that loses least.
package strategy

// Go refuses an import that is not used. Remove the // before one when you need it.
import (
	// totals "hanpan/lessons/13-totals"
	blackjack "hanpan/lessons/17-blackjack"
)

// Chart holds the advice for each cell.
type Chart map[Cell]Advice

// CellOf returns the cell in which to look up the turn. A pair that may not
// be split is read as its total.
func CellOf(t blackjack.Turn) Cell {
	// TODO(task 1): tell a pair, a soft hand and a hard hand apart.
	return Cell{}
}

// With returns a new chart: c, with the changes laid over it.
func (c Chart) With(changes Chart) Chart {
	// TODO(task 2): copy both charts into a new one.
	return Chart{}
}

// Decide returns the chart's first choice if the turn allows it, and otherwise
// its second. Where the chart has no advice, it stands. This method makes a
// Chart a blackjack.Player.
func (c Chart) Decide(t blackjack.Turn) blackjack.Move {
	// TODO(task 3): look up the cell, and choose a move that is allowed.
	return blackjack.Stand
}

// Differences counts the turns on which the two players disagree, by the
// move that the first one makes. Moves with no such turn are left out.
func Differences(a, b blackjack.Player, turns []blackjack.Turn) map[blackjack.Move]int {
	// TODO(task 4): ask both players about each turn.
	return nil
}
