// Task 3: each card is swapped with any position, settled or not. Choose only from i
// onwards.
package shuffle

import "math/rand/v2"

func Deck(deck []int, r *rand.Rand) {
	for i := range deck {
		Swap(deck, i, r.IntN(len(deck)))
	}
}
