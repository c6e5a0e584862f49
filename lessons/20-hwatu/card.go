// Given: the cards, and how they are written.

package hwatu

import (
	"fmt"
	"strconv"
	"strings"
)

// Kind tells the two cards of a month apart. Its value is its letter.
type Kind string

// The three kinds of card in seotda.
const (
	Gwang Kind = "G" // 광, a bright
	Yeol  Kind = "Y" // 열끗, an animal or a thing
	Tti   Kind = "T" // 띠, a ribbon
)

// Card is one flower card. The zero Card is no card, or one that lies face down.
type Card struct {
	Month int
	Kind  Kind
}

// String returns the month and the kind, such as "3G", or "??" for the zero Card.
func (c Card) String() string {
	if c == (Card{}) {
		return "??"
	}
	return strconv.Itoa(c.Month) + string(c.Kind)
}

// Deck returns the twenty cards in order, in a new slice.
func Deck() []Card {
	return []Card{
		{1, Gwang}, {1, Tti},
		{2, Yeol}, {2, Tti},
		{3, Gwang}, {3, Tti},
		{4, Yeol}, {4, Tti},
		{5, Yeol}, {5, Tti},
		{6, Yeol}, {6, Tti},
		{7, Yeol}, {7, Tti},
		{8, Gwang}, {8, Yeol},
		{9, Yeol}, {9, Tti},
		{10, Yeol}, {10, Tti},
	}
}

// Parse reads one card, such as "3G" or "10t".
func Parse(text string) (Card, error) {
	name := strings.ToUpper(text)
	month := strings.TrimRight(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	var sameMonth []string
	for _, c := range Deck() {
		if c.String() == name {
			return c, nil
		}
		if strconv.Itoa(c.Month) == month {
			sameMonth = append(sameMonth, c.String())
		}
	}
	if len(sameMonth) > 0 {
		return Card{}, fmt.Errorf("%q is not a card: month %s has %s", text, month, strings.Join(sameMonth, " and "))
	}
	return Card{}, fmt.Errorf("%q is not a card: write a month from 1 to 10, then G, Y or T, as in 3G", text)
}

// Cards reads cards that are written into a program or a test, such as
// "3G 8G". It panics at a misspelt card: for what a person types, use Parse.
func Cards(text string) []Card {
	var cards []Card
	for _, word := range strings.Fields(text) {
		c, err := Parse(word)
		if err != nil {
			panic(err)
		}
		cards = append(cards, c)
	}
	return cards
}
