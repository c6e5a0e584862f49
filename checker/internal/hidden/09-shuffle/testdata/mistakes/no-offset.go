// Task 3: the number of choices is right, but they start at position 0, among the settled
// cards. Add i.
package shuffle

import "math/rand/v2"

func Deck(deck []int, r *rand.Rand) {
	for i := range deck {
		Swap(deck, i, r.IntN(len(deck)-i))
	}
}
