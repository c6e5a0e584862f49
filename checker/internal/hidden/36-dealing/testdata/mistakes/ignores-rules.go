// Task 2: the classic rule holds in online games too. There, every bonus card
// goes to the leader.
package dealing

import floor "hanpan/solutions/35-floor"

func (d *Deal) TurnUp() {
	for i := range d.Slots {
		owner := d.Leader
		if i < 4 {
			owner = d.Leader.Other()
		}
		for d.Slots[i].Card.Month() == 0 {
			d.Captured[owner] = d.Captured[owner].With(d.Slots[i].Card)
			d.Slots[i] = floor.Holding(d.draw())
		}
	}
}
