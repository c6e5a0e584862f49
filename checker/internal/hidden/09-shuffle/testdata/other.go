// Sorting by random keys, which is fair too.
package shuffle

import (
	"math/rand/v2"
	"slices"
)

func Swap(deck []int, i, j int) {
	kept := deck[i]
	deck[i] = deck[j]
	deck[j] = kept
}

func Bias(counts []int) float64 {
	return 1 - float64(slices.Min(counts))/float64(slices.Max(counts))
}

func Deck(deck []int, r *rand.Rand) {
	keys := make([]int, len(deck))
	for i := range deck {
		keys[i] = r.Int()
		for j := i; j > 0 && keys[j] < keys[j-1]; j-- {
			Swap(keys, j, j-1)
			Swap(deck, j, j-1)
		}
	}
}
