// Package hwatu has the twenty flower cards of seotda, and deals them.
package hwatu

import "math/rand/v2"

// Repeated returns the first card that turns up for a second time, and true.
// If all the cards differ, it returns the zero Card and false.
func Repeated(cards []Card) (Card, bool) {
	seen := map[Card]bool{}
	for _, c := range cards {
		if seen[c] {
			return c, true
		}
		seen[c] = true
	}
	return Card{}, false
}

// Without returns the cards of the deck that are not in gone, in the deck's order.
func Without(gone []Card) []Card {
	isGone := map[Card]bool{}
	for _, c := range gone {
		isGone[c] = true
	}
	var rest []Card
	for _, c := range Deck() {
		if !isGone[c] {
			rest = append(rest, c)
		}
	}
	return rest
}

// DealByRedraw returns n different cards, for n from 0 to 20. It picks each
// from the whole deck, and picks again if that card is already dealt.
func DealByRedraw(r *rand.Rand, n int) []Card {
	deck := Deck()
	dealt := map[Card]bool{}
	var cards []Card
	for len(cards) < n {
		c := deck[r.IntN(len(deck))]
		if !dealt[c] {
			dealt[c] = true
			cards = append(cards, c)
		}
	}
	return cards
}

// DealByShuffle returns the first n cards of a shuffled deck, for n from 0 to 20.
func DealByShuffle(r *rand.Rand, n int) []Card {
	deck := Deck()
	r.Shuffle(len(deck), func(i, j int) {
		deck[i], deck[j] = deck[j], deck[i]
	})
	return deck[:n]
}
