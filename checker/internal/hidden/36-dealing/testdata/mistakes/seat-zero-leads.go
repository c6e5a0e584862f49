// Task 3: seat 0 always leads. Use d.Leader.
package dealing

func (d *Deal) Advance() {
	if d.Done() {
		return
	}
	d.Step++
	switch d.Step {
	case 2:
		d.Lay(0)
	case 3, 7:
		d.Give(0)
	case 4, 6:
		d.Give(1)
	case 5:
		d.Lay(4)
	case TurnUpStep:
		d.TurnUp()
	case LastStep:
		d.group()
	}
}
