// Task 1: the cards leave the pile, but never reach the hand. With returns a new set, and
// that must end up in d.Hands[seat] itself, not only in a copy.
package dealing

func (d *Deal) Give(seat Seat) {
	for range 5 {
		d.Hands[seat].With(d.draw())
	}
}
