// Package cards is the 52 playing cards, and their names.
package cards

import (
	"fmt"
	"strconv"
	"strings"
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
	return Suit(c / PerSuit)
}

// Rank returns the card's rank.
func (c Card) Rank() Rank {
	return Rank(c%PerSuit + 1)
}

// New returns the card with the given rank and suit.
func New(rank Rank, suit Suit) Card {
	return Card(int(suit)*PerSuit + int(rank) - 1)
}

// String returns "A", "2" to "10", "J", "Q" or "K".
func (r Rank) String() string {
	switch r {
	case Ace:
		return "A"
	case Jack:
		return "J"
	case Queen:
		return "Q"
	case King:
		return "K"
	}
	return strconv.Itoa(int(r))
}

// String returns the rank and then the suit, as in "AS" or "10D".
func (c Card) String() string {
	return c.Rank().String() + c.Suit().String()
}

// Parse returns the card with the given name, in upper or lower case.
func Parse(name string) (Card, error) {
	upper := strings.ToUpper(name)
	for _, card := range Deck() {
		if card.String() == upper {
			return card, nil
		}
	}
	return 0, fmt.Errorf("%q is not a card", name)
}
