// A stock that is mixed whenever it is filled, and dealt from the top.
package shoe

import (
	"math/rand/v2"
	"slices"

	cards "hanpan/solutions/12-cards"
)

func New(decks int, r *rand.Rand) *Shoe {
	s := &Shoe{discards: slices.Repeat(cards.Deck(), decks), size: 52 * decks, r: r}
	s.refill()
	return s
}

func (s *Shoe) refill() {
	s.stock, s.discards = slices.Concat(s.stock, s.discards), nil
	s.r.Shuffle(len(s.stock), func(i, j int) { s.stock[i], s.stock[j] = s.stock[j], s.stock[i] })
}

func (s *Shoe) Draw() cards.Card {
	if s.Left() == 0 {
		s.refill()
	}
	card := s.stock[0]
	s.stock, s.table, s.dealt = s.stock[1:], append(s.table, card), s.dealt+1
	return card
}

func (s *Shoe) Sweep() { s.discards, s.table = slices.Concat(s.table, s.discards), nil }

func (s *Shoe) PastCut() bool { return float64(s.dealt)/float64(s.size) >= 0.75 }

func (s *Shoe) Reshuffle() { *s = *New(s.size/52, s.r) }
