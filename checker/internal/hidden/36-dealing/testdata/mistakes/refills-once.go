// Task 2: a slot is refilled only once. The refill may be a bonus card too, so the same
// slot must be looked at again until it holds another card.
package dealing

import floor "hanpan/solutions/35-floor"

func (d *Deal) TurnUp() {
	for i := range d.Slots {
		owner := d.Leader
		if d.Rules == Classic && i < 4 {
			owner = d.Leader.Other()
		}
		if d.Slots[i].Card.Month() == 0 {
			d.Captured[owner] = d.Captured[owner].With(d.Slots[i].Card)
			d.Slots[i] = floor.Holding(d.draw())
		}
	}
}
