// Package shuffle mixes a deck fairly, and measures how fair a mix is.
package shuffle

import "math/rand/v2"

// Swap exchanges the cards at positions i and j.
func Swap(deck []int, i, j int) {
	// TODO(task 1): this loses a card.
	deck[i] = deck[j]
	deck[j] = deck[i]
}

// Bias returns the gap between the highest and the lowest count, as a share
// of the highest: 0 when all are equal, 1 when one of them is zero. At least
// one count must be above zero.
func Bias(counts []int) float64 {
	// TODO(task 2): this says 0 for almost any counts.
	lowest, highest := counts[0], counts[0]
	for _, count := range counts {
		lowest = min(lowest, count)
		highest = max(highest, count)
	}
	return float64((highest - lowest) / highest)
}

// Deck shuffles the deck in place, so that every order is equally likely.
func Deck(deck []int, r *rand.Rand) {
	// TODO(task 3): this looks fair, but some orders come up more often.
	for i := range deck {
		j := r.IntN(len(deck))
		Swap(deck, i, j)
	}
}
