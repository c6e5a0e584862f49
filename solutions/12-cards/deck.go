// Given: helpers for the later lessons. You need not change them.

package cards

import (
	"fmt"
	"strings"
)

// PerDeck is the number of cards in a deck.
const PerDeck = 4 * PerSuit

// Deck returns the 52 cards in order.
func Deck() []Card {
	deck := make([]Card, PerDeck)
	for i := range deck {
		deck[i] = Card(i)
	}
	return deck
}

// String returns "S", "C", "H" or "D".
func (s Suit) String() string {
	if s < Spades || s > Diamonds {
		return fmt.Sprintf("Suit(%d)", int(s))
	}
	return "SCHD"[s : s+1]
}

// Value returns what the card counts in blackjack: 1 for an ace, 10 for a
// jack, queen or king, and otherwise its number.
func (c Card) Value() int {
	return min(int(c.Rank()), 10)
}

// ParseHand returns the cards named in text, as in "AS 10D".
func ParseHand(text string) ([]Card, error) {
	var hand []Card
	for _, name := range strings.Fields(text) {
		card, err := Parse(name)
		if err != nil {
			return nil, err
		}
		hand = append(hand, card)
	}
	return hand, nil
}

// MustHand is ParseHand for examples. It panics if a name is wrong.
func MustHand(text string) []Card {
	hand, err := ParseHand(text)
	if err != nil {
		panic(err)
	}
	return hand
}

// Names returns the hand as ParseHand reads it.
func Names(hand []Card) string {
	names := make([]string, len(hand))
	for i, card := range hand {
		names[i] = card.String()
	}
	return strings.Join(names, " ")
}
