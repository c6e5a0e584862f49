// Package maps, and a table of what is refused.
package strategy

import (
	"maps"

	totals "hanpan/solutions/13-totals"
	blackjack "hanpan/solutions/17-blackjack"
)

func CellOf(t blackjack.Turn) Cell {
	cell := Cell{Up: t.Up.Value()}
	var soft bool
	if cell.Value, soft = totals.Total(t.Cards); soft {
		cell.Kind = Soft
	}
	if t.CanSplit {
		cell.Kind, cell.Value = Pair, t.Cards[1].Value()
	}
	return cell
}

func (c Chart) With(changes Chart) Chart {
	merged := make(Chart, len(c))
	maps.Copy(merged, c)
	maps.Copy(merged, changes)
	return merged
}

func (c Chart) Decide(t blackjack.Turn) blackjack.Move {
	refused := map[blackjack.Move]bool{blackjack.Double: !t.CanDouble, blackjack.Surrender: !t.CanSurrender}
	if advice, found := c[CellOf(t)]; found && refused[advice.First] {
		return advice.Else
	} else if found {
		return advice.First
	}
	return blackjack.Stand
}
