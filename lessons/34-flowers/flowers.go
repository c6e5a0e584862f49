// Package flowers holds matgo's fifty cards, and sets of them.
package flowers

// Month returns the card's month, from 1 to 12, or 0 for a bonus card.
func (c Card) Month() int {
	// TODO(task 1): work the month out from the id.
	return 0
}

// Has reports whether the set holds the card.
func (s Set) Has(c Card) bool {
	// TODO(task 2): look at the card's bit.
	return false
}

// With returns the set with the card in it.
func (s Set) With(c Card) Set {
	// TODO(task 2): turn the card's bit on.
	return s
}

// Without returns the set with the card not in it.
func (s Set) Without(c Card) Set {
	// TODO(task 2): turn the card's bit off.
	return s
}

// OfMonth returns a month's four cards, and no cards for a number that is
// not from 1 to 12.
func OfMonth(month int) Set {
	// TODO(task 3): move four bits to the month's place.
	return 0
}

// Len returns the number of cards in the set.
func (s Set) Len() int {
	// TODO(task 4): count the bits that are on.
	return 0
}

// PiWorth returns what the set's pi are worth together.
func (s Set) PiWorth() int {
	// TODO(task 4): add up the cards worth one, two and three pi.
	return 0
}
