// Given: the places where the floor's cards lie.

package floor

import flowers "hanpan/solutions/34-flowers"

// Slot is a place for one card. The zero Slot is empty, and its Card means
// nothing.
type Slot struct {
	Card flowers.Card
	Full bool
}

// Holding returns a slot with the card in it.
func Holding(c flowers.Card) Slot {
	return Slot{Card: c, Full: true}
}

// String returns the card's name, or "-" for an empty slot.
func (s Slot) String() string {
	if !s.Full {
		return "-"
	}
	return s.Card.String()
}

// Groups holds cards by month: January at index 0, December at index 11.
type Groups [12]flowers.Set

// All returns the cards of every group together.
func (g Groups) All() flowers.Set {
	var all flowers.Set
	for _, group := range g {
		all |= group
	}
	return all
}
