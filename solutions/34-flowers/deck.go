// Given: the cards, their kinds and the sets that have names.

package flowers

import (
	"iter"
	"math/bits"
)

// Card is a card's id: 0 to 47 in the order of the months, four to a month,
// and then the two bonus cards.
type Card int

// DeckSize is the number of cards, with the bonus cards.
const DeckSize = 50

// The cards that the rules single out.
const (
	RainMan Card = 44 // 12G, the weakest gwang
	Cup     Card = 32 // 9Y, a yeol that may count as two pi instead
	Bonus2  Card = 48
	Bonus3  Card = 49
)

// Set is any number of different cards. Bit c is 1 when it holds card c, so
// the zero Set is empty.
type Set uint64

// Every card is in exactly one of the first six sets.
const (
	Gwangs   Set = 1<<0 | 1<<8 | 1<<28 | 1<<40 | 1<<RainMan
	Yeols    Set = 1<<4 | 1<<12 | 1<<16 | 1<<20 | 1<<24 | 1<<29 | 1<<Cup | 1<<36 | 1<<45
	Ttis     Set = 1<<1 | 1<<5 | 1<<9 | 1<<13 | 1<<17 | 1<<21 | 1<<25 | 1<<33 | 1<<37 | 1<<46
	Ssangpis Set = 1<<41 | 1<<47
	Bonuses  Set = 1<<Bonus2 | 1<<Bonus3
	Singles  Set = Deck &^ (Gwangs | Yeols | Ttis | Ssangpis | Bonuses)

	// Pis are the cards that count as pi, apart from the cup.
	Pis  Set = Singles | Ssangpis | Bonuses
	Deck Set = 1<<DeckSize - 1
)

// Kind is what a card counts as.
type Kind int

// The kinds of card.
const (
	Gwang Kind = iota
	Yeol
	Tti
	Pi
	Ssangpi
	Bonus
)

// Kind returns what the card counts as.
func (c Card) Kind() Kind {
	switch card := SetOf(c); {
	case card&Gwangs != 0:
		return Gwang
	case card&Yeols != 0:
		return Yeol
	case card&Ttis != 0:
		return Tti
	case card&Ssangpis != 0:
		return Ssangpi
	case card&Bonuses != 0:
		return Bonus
	}
	return Pi
}

// SetOf returns the set of the given cards.
func SetOf(cards ...Card) Set {
	var s Set
	for _, c := range cards {
		s |= 1 << c
	}
	return s
}

// First returns the card with the lowest id. The set must not be empty.
func (s Set) First() Card {
	return Card(bits.TrailingZeros64(uint64(s)))
}

// All yields the cards, lowest id first.
func (s Set) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		// Subtracting 1 turns the lowest 1 bit off, and & keeps the rest.
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}
