// Package cardcases has what the blackjack chapter's hidden tests share.
package cardcases

import (
	"math/rand/v2"

	cards "hanpan/solutions/12-cards"
)

// Hands returns a hand of each mix of values with from low to high cards. The
// suits, the order, and which card stands for a ten are random.
func Hands(r *rand.Rand, low, high int) [][]cards.Card {
	var hands [][]cards.Card
	var extend func(values []int, from int)
	extend = func(values []int, from int) {
		if len(values) >= low {
			hands = append(hands, dress(r, values))
		}
		for value := from; value <= 10 && len(values) < high; value++ {
			extend(append(values, value), value)
		}
	}
	extend(nil, 1)
	return hands
}

func dress(r *rand.Rand, values []int) []cards.Card {
	hand := make([]cards.Card, len(values))
	suit := r.IntN(4)
	for i, at := range r.Perm(len(values)) {
		rank := cards.Rank(values[i])
		if rank == 10 {
			rank += cards.Rank(r.IntN(4))
		}
		hand[at] = cards.New(rank, cards.Suit((suit+i)%4))
	}
	return hand
}

// Show returns a hand as an argument of a call, as in "[AS 10D]".
func Show(hand []cards.Card) string {
	return "[" + cards.Names(hand) + "]"
}
