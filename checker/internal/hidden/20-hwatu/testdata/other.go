package hwatu

import (
	"math/rand/v2"
	"slices"
)

func Repeated(cards []Card) (Card, bool) {
	for i, c := range cards {
		if slices.Contains(cards[:i], c) {
			return c, true
		}
	}
	return Card{}, false
}

func Without(gone []Card) []Card {
	return slices.DeleteFunc(Deck(), func(c Card) bool { return slices.Contains(gone, c) })
}

func DealByRedraw(r *rand.Rand, n int) []Card {
	cards := make([]Card, n)
	for i := range cards {
		for cards[i] == (Card{}) || slices.Contains(cards[:i], cards[i]) {
			cards[i] = Deck()[2*r.IntN(10)+r.IntN(2)]
		}
	}
	return cards
}

func DealByShuffle(r *rand.Rand, n int) []Card {
	var cards []Card
	for _, i := range r.Perm(20)[:n] {
		cards = append(cards, Deck()[i])
	}
	return cards
}
