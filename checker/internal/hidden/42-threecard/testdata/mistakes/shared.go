// Task 2: Cards hands out the table's own slice, so a caller can change the
// cards. Return a clone.
package threecard

import hwatu "hanpan/solutions/20-hwatu"

func (t *Table) Cards(seat int) []hwatu.Card { return t.held[seat] }
