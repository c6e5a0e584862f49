// Package probe calls lesson 37.
package probe

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
)

// Call is a floor, the stack of Card's month, and a method's arguments. Other
// is the pick for Alone, and the flipped card for Together.
type Call struct {
	Floor       flowers.Set
	Stack       capture.Stack
	Seat        dealing.Seat
	Card, Other flowers.Card
}

// Outcome is an event, and whether the method changed the table.
type Outcome struct {
	Event   capture.Event
	Changed bool
}

type Debt struct {
	Captured flowers.Set
	Owed     int
}

func table(in Call) capture.Table {
	t := capture.Table{Floor: in.Floor}
	t.Stacks[in.Card.Month()-1] = in.Stack
	return t
}

func Alone(in Call) Outcome {
	t := table(in)
	event := t.Alone(in.Seat, in.Card, in.Other)
	return Outcome{event, t != table(in)}
}

func Together(in Call) Outcome {
	t := table(in)
	event := t.Together(in.Seat, in.Card, in.Other)
	return Outcome{event, t != table(in)}
}

func Owed(kind capture.Kind) int   { return capture.Owed(kind) }
func Cheapest(in Debt) flowers.Set { return capture.Cheapest(in.Captured, in.Owed) }
