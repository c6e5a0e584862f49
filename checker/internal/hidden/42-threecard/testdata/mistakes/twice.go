// Task 3: a seat may discard again and again. Refuse a seat that is down to
// two cards.
package threecard

import (
	"slices"

	hwatu "hanpan/solutions/20-hwatu"
)

func (t *Table) Discard(seat int, c hwatu.Card) error {
	i := slices.Index(t.held[seat], c)
	if i < 0 {
		return ErrNotHeld
	}
	t.held[seat] = slices.Delete(t.held[seat], i, i+1)
	return nil
}
