// Task 1: the suits take turns, card by card. Each suit is a block of 13 numbers, so
// divide by 13.
package cards

func (c Card) Suit() Suit { return Suit(c % 4) }
