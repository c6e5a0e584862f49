// A second right answer: a table of steps, and a view that hides instead of
// showing.
package dealing

import flowers "hanpan/solutions/34-flowers"

func (d *Deal) Give(seat Seat) {
	rest := len(d.Pile) - 5
	d.Hands[seat] |= flowers.SetOf(d.Pile[rest:]...)
	d.Pile = d.Pile[:rest]
}

func (d *Deal) TurnUp() {
	for i := 0; i < len(d.Slots); {
		c := d.Slots[i].Card
		if c.Kind() != flowers.Bonus {
			i++
			continue
		}
		if d.Rules == Online || i >= 4 {
			d.Captured[d.Leader] |= flowers.SetOf(c)
		} else {
			d.Captured[1-d.Leader] |= flowers.SetOf(c)
		}
		d.Slots[i].Card = d.draw()
	}
}

func (d *Deal) Advance() {
	leader, follower := func() { d.Give(d.Leader) }, func() { d.Give(1 - d.Leader) }
	steps := []func(){func() {}, func() { d.Lay(0) }, leader, follower, func() { d.Lay(4) }, follower, leader, d.TurnUp, d.group}
	if d.Step < len(steps) {
		steps[d.Step]()
		d.Step++
	}
}

func (d *Deal) View(seat Seat) View {
	if d.Step == 0 {
		return View{}
	}
	v := View{Step: d.Step, Pile: len(d.Pile), Hand: d.Hands[seat], OtherHand: d.Hands[1-seat].Len(), Groups: d.Groups}
	if d.Step < 8 {
		v.FaceDown = d.fullSlots()
		return v
	}
	v.Slots = d.Slots
	if d.Done() {
		v.Captured = d.Captured
	}
	return v
}
