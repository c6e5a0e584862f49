// Package cards is the 52 playing cards, and their names.
package cards

// Go refuses an import that is not used. Remove the // before one when you need it.
import (
// "fmt"
// "strconv"
// "strings"
)

// Card is a card's number, from 0 to 51: the spades from ace to king, then
// the clubs, the hearts and the diamonds.
type Card int

// Suit is one of the four families of cards.
type Suit int

// The suits, in the order of the deck.
const (
	Spades Suit = iota
	Clubs
	Hearts
	Diamonds
)

// Rank is a card's place in its suit, from 1 to 13.
type Rank int

// The ranks that have names. The others are the numbers 2 to 10.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// PerSuit is the number of cards in a suit.
const PerSuit = 13

// Suit returns the card's suit.
func (c Card) Suit() Suit {
	// TODO(task 1): which group of 13 is the card in?
	return Spades
}

// Rank returns the card's rank.
func (c Card) Rank() Rank {
	// TODO(task 1): where in its group is the card?
	return Ace
}

// New returns the card with the given rank and suit.
func New(rank Rank, suit Suit) Card {
	// TODO(task 2): undo Suit and Rank.
	return 0
}

// String returns "A", "2" to "10", "J", "Q" or "K".
func (r Rank) String() string {
	// TODO(task 3): name the four special ranks, and write the others as numbers.
	return "?"
}

// String returns the rank and then the suit, as in "AS" or "10D".
func (c Card) String() string {
	// TODO(task 3): join the names of the rank and the suit.
	return "?"
}

// Parse returns the card with the given name, in upper or lower case.
func Parse(name string) (Card, error) {
	// TODO(task 4): find the card with this name, or return an error.
	return 0, nil
}
