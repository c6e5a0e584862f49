// Task 1: two aces that may be split are read as a soft 12. Where a hand is both soft and
// a pair, the pair decides.
package strategy

import (
	totals "hanpan/solutions/13-totals"
	blackjack "hanpan/solutions/17-blackjack"
)

func CellOf(t blackjack.Turn) Cell {
	total, soft := totals.Total(t.Cards)
	switch {
	case soft:
		return Cell{Soft, total, t.Up.Value()}
	case t.CanSplit:
		return Cell{Pair, t.Cards[0].Value(), t.Up.Value()}
	}
	return Cell{Hard, total, t.Up.Value()}
}
