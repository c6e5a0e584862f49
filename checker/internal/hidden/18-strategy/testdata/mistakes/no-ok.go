// Task 3: a missing cell is not noticed, so it gives the zero value, which is hit. Look up
// with two results.
package strategy

import blackjack "hanpan/solutions/17-blackjack"

func (c Chart) Decide(t blackjack.Turn) blackjack.Move {
	advice := c[CellOf(t)]
	if advice.First == blackjack.Double && !t.CanDouble || advice.First == blackjack.Surrender && !t.CanSurrender {
		return advice.Else
	}
	return advice.First
}
