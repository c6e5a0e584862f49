// Package probe calls lesson 36.
package probe

import dealing "hanpan/solutions/36-dealing"

// Call is a deal, and the seat or slot that a method is called with.
type Call struct {
	Deal dealing.Deal
	N    int
}

// Seen is a view, and the deal after it was taken.
type Seen struct {
	View dealing.View
	Deal dealing.Deal
}

func Give(in Call) dealing.Deal {
	in.Deal.Give(dealing.Seat(in.N))
	return in.Deal
}

func Lay(in Call) dealing.Deal {
	in.Deal.Lay(in.N)
	return in.Deal
}

func TurnUp(d dealing.Deal) dealing.Deal {
	d.TurnUp()
	return d
}

func Advance(d dealing.Deal) dealing.Deal {
	d.Advance()
	return d
}

func View(in Call) Seen {
	view := in.Deal.View(dealing.Seat(in.N))
	return Seen{view, in.Deal}
}
