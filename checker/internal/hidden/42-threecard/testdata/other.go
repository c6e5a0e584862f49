package threecard

import (
	"fmt"
	"slices"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

func Best(cards [3]hwatu.Card) showdown.Hand {
	best := showdown.Hand{cards[0], cards[2]}
	for i := 1; i < 3; i++ {
		if h := (showdown.Hand{cards[i], cards[i-1]}); showdown.Score(h) >= showdown.Score(best) {
			best = h
		}
	}
	return best
}

type Table struct {
	deck   []hwatu.Card
	thrown []hwatu.Card
}

func New(deck []hwatu.Card, seats int) (*Table, error) {
	if seats < 2 || seats > 5 {
		return &Table{}, fmt.Errorf("%d seats: %w", seats, ErrSeats)
	}
	if len(hwatu.Without(deck)) != 20-len(deck) || len(deck) < 3*seats {
		return &Table{}, fmt.Errorf("%v: %w", deck, ErrDeck)
	}
	return &Table{slices.Clone(deck), make([]hwatu.Card, seats)}, nil
}

func (t *Table) Cards(seat int) []hwatu.Card {
	cards := []hwatu.Card{}
	for i := 0; i < 3 && seat >= 0 && seat < len(t.thrown); i++ {
		if c := t.deck[seat+i*len(t.thrown)]; c != t.thrown[seat] {
			cards = append(cards, c)
		}
	}
	return cards
}

func (t *Table) Discard(seat int, c hwatu.Card) error {
	switch cards := t.Cards(seat); {
	case len(cards) == 2:
		return fmt.Errorf("seat %d: %w", seat, ErrDiscarded)
	case !slices.Contains(cards, c):
		return fmt.Errorf("%v: %w", c, ErrNotHeld)
	}
	t.thrown[seat] = c
	return nil
}

func (t *Table) Showdown() (showdown.Verdict, error) {
	if slices.Contains(t.thrown, hwatu.Card{}) {
		return showdown.Verdict{Result: showdown.Replay}, ErrWaiting
	}
	var hands []showdown.Hand
	for seat := range t.thrown {
		hands = append(hands, showdown.Hand(t.Cards(seat)))
	}
	return showdown.Judge(hands), nil
}
