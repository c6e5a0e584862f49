// Fisher-Yates from the back of the deck.
package shuffle

import "math/rand/v2"

func Deck(deck []int, r *rand.Rand) {
	for i := len(deck) - 1; i > 0; i-- {
		Swap(deck, i, r.IntN(i+1))
	}
}
