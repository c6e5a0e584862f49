// Package probe calls lesson 09.
package probe

import (
	"slices"

	"hanpan/checker/internal/probekit"
	shuffle "hanpan/solutions/09-shuffle"
)

type Swapping struct {
	Deck []int
	I, J int
}

func Swap(in Swapping) []int {
	shuffle.Swap(in.Deck, in.I, in.J)
	return in.Deck
}

func Bias(counts []int) float64 { return shuffle.Bias(counts) }

type Seeded struct {
	Deck []int
	Seed uint64
}

// Twice shuffles two copies of the deck, with equal sources.
func Twice(in Seeded) [2][]int {
	both := [2][]int{in.Deck, slices.Clone(in.Deck)}
	for _, deck := range both {
		shuffle.Deck(deck, probekit.Rand(in.Seed))
	}
	return both
}

type Trial struct {
	Size, Times int
	Seed        uint64
}

// Orders shuffles the cards 0 to Size-1 again and again, each time from that
// order, and returns the results at one byte a card.
func Orders(in Trial) string {
	r, deck := probekit.Rand(in.Seed), make([]int, in.Size)
	orders := make([]byte, 0, in.Size*in.Times)
	for range in.Times {
		for i := range deck {
			deck[i] = i
		}
		shuffle.Deck(deck, r)
		for _, card := range deck {
			orders = append(orders, byte(card))
		}
	}
	return string(orders)
}
