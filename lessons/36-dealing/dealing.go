// Package dealing deals a round of matgo, one step at a time.
package dealing

// Give moves five cards from the pile to a seat's hand.
func (d *Deal) Give(seat Seat) {
	// TODO(task 1): draw five cards into the hand.
}

// Lay moves four cards from the pile to the slots, from slot first upward.
func (d *Deal) Lay(first int) {
	// TODO(task 1): draw a card into each of the four slots.
}

// TurnUp hands out the bonus cards that lie in the eight full slots, and
// refills those slots from the pile.
func (d *Deal) TurnUp() {
	// TODO(task 2): go through the slots, and leave no bonus card in them.
}

// Advance does the next step. After the last step it does nothing.
func (d *Deal) Advance() {
	// TODO(task 3): count the step, and do it.
}

// View returns what a seat can see now. It changes nothing.
func (d *Deal) View(seat Seat) View {
	// TODO(task 4): copy what can be seen at this step.
	return View{}
}
