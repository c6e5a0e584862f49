// Task 4: the face-down cards can be seen. Copy the slots only at step 8.
package dealing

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
		v.FaceDown, v.Slots = d.fullSlots(), d.Slots
	}
	return v
}
