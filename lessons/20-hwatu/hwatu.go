// Package hwatu has the twenty flower cards of seotda, and deals them.
package hwatu

import "math/rand/v2"

// Repeated returns the first card that turns up for a second time, and true.
// If all the cards differ, it returns the zero Card and false.
func Repeated(cards []Card) (Card, bool) {
	// TODO(task 1): keep a set of the cards that you have seen.
	return Card{}, false
}

// Without returns the cards of the deck that are not in gone, in the deck's order.
func Without(gone []Card) []Card {
	// TODO(task 2): make a set of gone, then go through Deck().
	return nil
}

// DealByRedraw returns n different cards, for n from 0 to 20. It picks each
// from the whole deck, and picks again if that card is already dealt.
func DealByRedraw(r *rand.Rand, n int) []Card {
	// TODO(task 3): draw until you have n different cards.
	return nil
}

// DealByShuffle returns the first n cards of a shuffled deck, for n from 0 to 20.
func DealByShuffle(r *rand.Rand, n int) []Card {
	// TODO(task 4): shuffle a deck with r.Shuffle, and cut off n cards.
	return nil
}
