// Package dealing deals a round of matgo, one step at a time.
package dealing

import floor "hanpan/solutions/35-floor"

// Give moves five cards from the pile to a seat's hand.
func (d *Deal) Give(seat Seat) {
	for range 5 {
		d.Hands[seat] = d.Hands[seat].With(d.draw())
	}
}

// Lay moves four cards from the pile to the slots, from slot first upward.
func (d *Deal) Lay(first int) {
	for i := range 4 {
		d.Slots[first+i] = floor.Holding(d.draw())
	}
}

// TurnUp hands out the bonus cards that lie in the eight full slots, and
// refills those slots from the pile.
func (d *Deal) TurnUp() {
	for i := range d.Slots {
		owner := d.Leader
		if d.Rules == Classic && i < 4 {
			owner = d.Leader.Other()
		}
		for d.Slots[i].Card.Month() == 0 {
			d.Captured[owner] = d.Captured[owner].With(d.Slots[i].Card)
			d.Slots[i] = floor.Holding(d.draw())
		}
	}
}

// Advance does the next step. After the last step it does nothing.
func (d *Deal) Advance() {
	if d.Done() {
		return
	}
	d.Step++
	switch d.Step {
	case 2:
		d.Lay(0)
	case 3, 7:
		d.Give(d.Leader)
	case 4, 6:
		d.Give(d.Leader.Other())
	case 5:
		d.Lay(4)
	case TurnUpStep:
		d.TurnUp()
	case LastStep:
		d.group()
	}
}

// View returns what a seat can see now. It changes nothing.
func (d *Deal) View(seat Seat) View {
	v := View{Step: d.Step, Hand: d.Hands[seat], OtherHand: d.Hands[seat.Other()].Len()}
	if d.Step >= PileStep {
		v.Pile = len(d.Pile)
	}
	switch d.Step {
	case TurnUpStep:
		v.Slots = d.Slots
	case LastStep:
		v.Groups = d.Groups
		v.Captured = d.Captured
	default:
		v.FaceDown = d.fullSlots()
	}
	return v
}
