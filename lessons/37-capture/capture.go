// Package capture decides what a turn of matgo captures and steals.
package capture

import (
	flowers "hanpan/lessons/34-flowers"
	dealing "hanpan/lessons/36-dealing"
)

// Alone returns what one card does on the floor, and changes nothing. When
// two cards match, pick is the one that the player wants.
func (t *Table) Alone(seat dealing.Seat, card, pick flowers.Card) Event {
	// TODO(task 1): choose the kind and the cards by the number of matches.
	return Event{}
}

// Together returns what a played and a flipped card of the same month do,
// and changes nothing.
func (t *Table) Together(seat dealing.Seat, played, flipped flowers.Card) Event {
	// TODO(task 2): tell jjok, ppeok and ttadak apart.
	return Event{}
}

// Owed returns how many pi an event of this kind steals.
func Owed(kind Kind) int {
	// TODO(task 3): return 0, 1 or 2.
	return 0
}

// Cheapest returns the cards that pay a debt of pi out of someone's captured
// cards: the cheapest first, until the debt is met or no pi is left.
func Cheapest(captured flowers.Set, owed int) flowers.Set {
	// TODO(task 4): collect pi cards, the cheapest first.
	return 0
}
