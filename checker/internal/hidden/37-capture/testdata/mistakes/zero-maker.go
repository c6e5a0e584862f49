// Task 1: seat 0 is the maker of a stack that nobody made. Look at Made before
// Maker.
package capture

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

func (t *Table) Alone(seat dealing.Seat, card, pick flowers.Card) Event {
	matches := t.Matches(card)
	e := Event{Seat: seat, Cards: matches.With(card)}
	switch matches.Len() {
	case 0:
		e.Kind = Laid
	case 1:
		e.Kind = Took
	case 2:
		e.Kind = Took
		e.Cards = flowers.SetOf(card, pick)
	default:
		stack := t.Stacks[card.Month()-1]
		e.Kind = TookStack
		if stack.Maker == seat {
			e.Kind = Jappeok
		}
		e.Cards |= stack.Buried
	}
	return e
}
