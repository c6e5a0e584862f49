// Package capture decides what a turn of matgo captures and steals.
package capture

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

// Alone returns what one card does on the floor, and changes nothing. When
// two cards match, pick is the one that the player wants.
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
		if stack.Made && stack.Maker == seat {
			e.Kind = Jappeok
		}
		e.Cards |= stack.Buried
	}
	return e
}

// Together returns what a played and a flipped card of the same month do,
// and changes nothing.
func (t *Table) Together(seat dealing.Seat, played, flipped flowers.Card) Event {
	matches := t.Matches(played)
	e := Event{Seat: seat, Cards: matches.With(played).With(flipped)}
	switch matches.Len() {
	case 0:
		e.Kind = Jjok
	case 1:
		e.Kind = Ppeok
	default:
		e.Kind = Ttadak
	}
	return e
}

// Owed returns how many pi an event of this kind steals.
func Owed(kind Kind) int {
	switch kind {
	case Jappeok:
		return 2
	case TookStack, Jjok, Ttadak, Bombed, Sseul:
		return 1
	}
	return 0
}

// Cheapest returns the cards that pay a debt of pi out of someone's captured
// cards: the cheapest first, until the debt is met or no pi is left.
func Cheapest(captured flowers.Set, owed int) flowers.Set {
	var paid flowers.Set
	// The ssangpi have lower ids than B2, and B2 a lower one than B3.
	for _, group := range []flowers.Set{flowers.Singles, flowers.Ssangpis | flowers.Bonuses} {
		for c := range (captured & group).All() {
			if paid.PiWorth() < owed {
				paid = paid.With(c)
			}
		}
	}
	return paid
}
