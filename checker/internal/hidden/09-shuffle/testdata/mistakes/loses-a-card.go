// Task 3: the chosen card is copied to position i, and the card that was there is lost.
// That happens with a plain assignment, and also with a Swap that does not work yet.
package shuffle

import "math/rand/v2"

func Deck(deck []int, r *rand.Rand) {
	for i := range deck {
		deck[i] = deck[i+r.IntN(len(deck)-i)]
	}
}
