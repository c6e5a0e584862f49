// Given: the table, the events, and how an event changes the table.

package capture

import (
	flowers "hanpan/lessons/34-flowers"
	dealing "hanpan/lessons/36-dealing"
)

// Table holds the cards that lie face up.
type Table struct {
	Floor flowers.Set
	// Stacks has January at index 0.
	Stacks [12]Stack
	// Captured is indexed by seat.
	Captured [2]flowers.Set
}

// Stack is what a month remembers of a ppeok, whose three cards are on the
// floor. Three cards that were dealt there have the zero Stack.
type Stack struct {
	// Made is true after a ppeok. Only then does Maker mean anything.
	Made  bool
	Maker dealing.Seat
	// Buried holds bonus cards, which are not counted in the table's Floor.
	Buried flowers.Set
}

// Kind says what happened.
type Kind string

// The kinds of event, and what each has in Cards.
const (
	Laid      Kind = "laid"    // a card that matched nothing
	Took      Kind = "took"    // a pair
	TookStack Kind = "stack"   // a month's four cards, and what was buried
	Jappeok   Kind = "jappeok" // the same, taken by the stack's maker
	Jjok      Kind = "jjok"    // the played and the flipped card
	Ppeok     Kind = "ppeok"   // three cards that stay, and what is buried
	Ttadak    Kind = "ttadak"  // a month's four cards
	Bombed    Kind = "bomb"    // a month's four cards
	TookBonus Kind = "bonus"   // bonus cards
	Sseul     Kind = "sseul"   // nothing
	Stole     Kind = "stole"   // pi that were the opponent's
)

// Event is one thing that a seat did.
type Event struct {
	Kind  Kind
	Seat  dealing.Seat
	Cards flowers.Set
}

// Matches returns the floor's cards of a card's month.
func (t *Table) Matches(c flowers.Card) flowers.Set {
	return t.Floor & flowers.OfMonth(c.Month())
}

// Apply moves an event's cards to where they now belong.
func (t *Table) Apply(e Event) {
	switch e.Kind {
	case Laid:
		t.Floor |= e.Cards
	case Ppeok:
		t.Floor |= e.Cards &^ flowers.Bonuses
		*t.stack(e.Cards) = Stack{Made: true, Maker: e.Seat, Buried: e.Cards & flowers.Bonuses}
	case TookStack, Jappeok:
		*t.stack(e.Cards) = Stack{}
		fallthrough
	case Took, Jjok, Ttadak, Bombed, TookBonus:
		t.Floor &^= e.Cards
		t.Captured[e.Seat] |= e.Cards
	case Stole:
		t.Captured[e.Seat.Other()] &^= e.Cards
		t.Captured[e.Seat] |= e.Cards
	}
}

// stack returns the stack of the month that the cards belong to.
func (t *Table) stack(cards flowers.Set) *Stack {
	return &t.Stacks[cards.First().Month()-1]
}
