// Package flowers holds matgo's fifty cards, and sets of them.
package flowers

import "math/bits"

// Month returns the card's month, from 1 to 12, or 0 for a bonus card.
func (c Card) Month() int {
	if c >= Bonus2 {
		return 0
	}
	return int(c)/4 + 1
}

// Has reports whether the set holds the card.
func (s Set) Has(c Card) bool {
	return s&(1<<c) != 0
}

// With returns the set with the card in it.
func (s Set) With(c Card) Set {
	return s | 1<<c
}

// Without returns the set with the card not in it.
func (s Set) Without(c Card) Set {
	return s &^ (1 << c)
}

// OfMonth returns a month's four cards, and no cards for a number that is
// not from 1 to 12.
func OfMonth(month int) Set {
	if month < 1 || month > 12 {
		return 0
	}
	return 0b1111 << (4 * (month - 1))
}

// Len returns the number of cards in the set.
func (s Set) Len() int {
	return bits.OnesCount64(uint64(s))
}

// PiWorth returns what the set's pi are worth together.
func (s Set) PiWorth() int {
	twos := s & (Ssangpis | 1<<Bonus2)
	threes := s & (1 << Bonus3)
	return (s & Singles).Len() + 2*twos.Len() + 3*threes.Len()
}
