// Package probe calls lesson 09.
package probe

import (
	"math"
	"math/rand/v2"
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

// Six choices among three cards can fall in 729 ways, or paths.
const mostChoices, pathCount = 6, 729

// thirds is a random source of which IntN(3) gives the digits of path, in base 3.
// All else about its numbers is random.
type thirds struct {
	path, drawn int
	r           *rand.Rand
}

func (s *thirds) Uint64() uint64 {
	const third = math.MaxUint64 / 3
	digit := uint64(s.path % 3)
	s.path /= 3
	if s.drawn++; s.drawn > mostChoices {
		return s.r.Uint64()
	}
	return digit*third + s.r.Uint64N(third)
}

// EveryPath shuffles three cards in.Times times on each path, and returns the
// orders by path. It returns nil if a shuffle draws more numbers than a path has.
func EveryPath(in Trial) []string {
	r, orders := probekit.Rand(in.Seed), make([]string, pathCount)
	for path := range orders {
		for range in.Times {
			source, deck := &thirds{path: path, r: r}, []int{0, 1, 2}
			if shuffle.Deck(deck, rand.New(source)); source.drawn > mostChoices {
				return nil
			}
			orders[path] += string([]byte{byte(deck[0]), byte(deck[1]), byte(deck[2])})
		}
	}
	return orders
}
