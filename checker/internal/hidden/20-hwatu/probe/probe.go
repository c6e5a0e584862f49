// Package probe calls lesson 20.
package probe

import (
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/probekit"
	hwatu "hanpan/solutions/20-hwatu"
)

// Found is what Repeated returns.
type Found struct {
	Card hwatu.Card
	OK   bool
}

// Repeated calls hwatu.Repeated.
func Repeated(cards []hwatu.Card) Found {
	c, ok := hwatu.Repeated(cards)
	return Found{c, ok}
}

// Rest is what Without returns, and its argument afterwards.
type Rest struct{ Cards, Gone []hwatu.Card }

// Without calls hwatu.Without.
func Without(gone []hwatu.Card) Rest { return Rest{hwatu.Without(gone), gone} }

// Deals asks for N cards, Times times over, from one random source.
type Deals struct {
	Seed     uint64
	N, Times int
}

// Redraw calls hwatu.DealByRedraw.
func Redraw(in Deals) [][]int { return deal(in, hwatu.DealByRedraw) }

// Shuffle calls hwatu.DealByShuffle.
func Shuffle(in Deals) [][]int { return deal(in, hwatu.DealByShuffle) }

// deal gives each card as its position in the deck, or -1, which travels faster.
func deal(in Deals, dealer func(*rand.Rand, int) []hwatu.Card) [][]int {
	r, deck := probekit.Rand(in.Seed), hwatu.Deck()
	deals := make([][]int, in.Times)
	for i := range deals {
		for _, c := range dealer(r, in.N) {
			deals[i] = append(deals[i], slices.Index(deck, c))
		}
	}
	return deals
}
