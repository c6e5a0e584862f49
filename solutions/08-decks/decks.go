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
	suit := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 11}
	var deck []int
	for range 4 {
		deck = append(deck, suit...)
	}
	return deck
}

// Sum returns the sum of the values in the hand.
func Sum(hand []int) int {
	sum := 0
	for _, card := range hand {
		sum += card
	}
	return sum
}

// With returns a new hand: the cards of hand, and then card. The two hands
// share no memory, so a change to one never shows in the other.
func With(hand []int, card int) []int {
	var longer []int
	longer = append(longer, hand...)
	return append(longer, card)
}

// Deal deals each side the given number of cards from the top of the deck,
// one at a time and in turn, the player first. The deck must hold enough
// cards, and is not changed.
func Deal(deck []int, each int) Table {
	var table Table
	for range each {
		table.Player = append(table.Player, deck[0])
		table.Computer = append(table.Computer, deck[1])
		deck = deck[2:]
	}
	table.Deck = deck
	return table
}
