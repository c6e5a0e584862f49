// Task 3: a missing cell means hit, where it should mean stand. A map gives the zero
// value for it, which is hit; only the second result of the lookup tells the two apart.
package strategy

import blackjack "hanpan/solutions/17-blackjack"

func (c Chart) Decide(t blackjack.Turn) blackjack.Move {
	advice := c[CellOf(t)]
	if advice.First == blackjack.Double && !t.CanDouble || advice.First == blackjack.Surrender && !t.CanSurrender {
		return advice.Else
	}
	return advice.First
}
