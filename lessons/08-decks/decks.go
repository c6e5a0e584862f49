// Package decks builds and deals the deck of twenty-one, whose cards are
// bare values.
package decks

// Table is the state of things after a deal.
type Table struct {
	Player, Computer []int
	// Deck holds the cards that are left, the top one first.
	Deck []int
}

// New returns the 52 values in order: 1 to 9, 10, 10, 10 and 11, four times over.
func New() []int {
	// TODO(task 1): append the 13 values four times.
	return nil
}

// Sum returns the sum of the values in the hand.
func Sum(hand []int) int {
	// TODO(task 2): add up the cards.
	return 0
}

// With returns a new hand: the cards of hand, and then card. The two hands
// share no memory, so a change to one never shows in the other.
func With(hand []int, card int) []int {
	// TODO(task 3): copy the hand, and add the card to the copy.
	return nil
}

// Deal deals each side the given number of cards from the top of the deck,
// one at a time and in turn, the player first. The deck must hold enough
// cards, and is not changed.
func Deal(deck []int, each int) Table {
	// TODO(task 4): deal in turn, and keep the rest of the deck.
	return Table{}
}
