// Task 3: a card is never swapped with itself, so none can stay in its place. Position i
// must be one of the choices.
package shuffle

import "math/rand/v2"

func Deck(deck []int, r *rand.Rand) {
	for i := 0; i < len(deck)-1; i++ {
		Swap(deck, i, i+1+r.IntN(len(deck)-i-1))
	}
}
