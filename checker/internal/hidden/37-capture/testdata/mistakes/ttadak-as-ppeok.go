// Task 2: a ttadak counts as a ppeok. With two on the floor, the player takes
// all four.
package capture

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

func (t *Table) Together(seat dealing.Seat, played, flipped flowers.Card) Event {
	matches := t.Matches(played)
	e := Event{Seat: seat, Cards: matches.With(played).With(flipped)}
	switch matches.Len() {
	case 0:
		e.Kind = Jjok
	default:
		e.Kind = Ppeok
	}
	return e
}
