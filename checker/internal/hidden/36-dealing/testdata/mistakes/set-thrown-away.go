// Task 1: the set that With returns is thrown away. Assign it to the hand.
package dealing

func (d *Deal) Give(seat Seat) {
	for range 5 {
		d.Hands[seat].With(d.draw())
	}
}
