// Task 4: only the first n cards are shuffled, so the others are never dealt.
// Shuffle the whole deck, and cut afterwards.
package hwatu

import "math/rand/v2"

func DealByShuffle(r *rand.Rand, n int) []Card {
	deck := Deck()
	r.Shuffle(n, func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck[:n]
}
