// Task 3: the leader is served first both times. The second time, the follower
// is.
package dealing

func (d *Deal) Advance() {
	if d.Done() {
		return
	}
	d.Step++
	switch d.Step {
	case 2:
		d.Lay(0)
	case 3, 6:
		d.Give(d.Leader)
	case 4, 7:
		d.Give(d.Leader.Other())
	case 5:
		d.Lay(4)
	case TurnUpStep:
		d.TurnUp()
	case LastStep:
		d.group()
	}
}
