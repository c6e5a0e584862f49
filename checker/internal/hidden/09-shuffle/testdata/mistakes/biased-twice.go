// Task 3: the biased shuffle is done twice. That makes the bias smaller, but it is still
// there. Choose only among the cards that are not settled yet.
package shuffle

import "math/rand/v2"

func Deck(deck []int, r *rand.Rand) {
	for range 2 {
		for i := range deck {
			Swap(deck, i, r.IntN(len(deck)))
		}
	}
}
