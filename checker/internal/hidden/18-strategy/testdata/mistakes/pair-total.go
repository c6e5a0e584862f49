// Task 1: a pair's Value is the total of both cards. It is the value of one.
package strategy

import (
	totals "hanpan/solutions/13-totals"
	blackjack "hanpan/solutions/17-blackjack"
)

func CellOf(t blackjack.Turn) Cell {
	total, soft := totals.Total(t.Cards)
	switch {
	case t.CanSplit:
		return Cell{Pair, total, t.Up.Value()}
	case soft:
		return Cell{Soft, total, t.Up.Value()}
	}
	return Cell{Hard, total, t.Up.Value()}
}
