// Package probe calls lesson 42. Each function names only its own task's errors.
package probe

import (
	"errors"
	"slices"
	"strings"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	threecard "hanpan/solutions/42-threecard"
)

// What an answer holds in place of an error's name, and between two names. They are never translated.
const (
	OtherError = "another error"
	NoTable    = "New gave no table"
	And        = " and "
)

// tell names the known errors that err is or wraps.
func tell(err error, known map[string]error) string {
	if err == nil {
		return "nil"
	}
	var matched []string
	for name, target := range known {
		if errors.Is(err, target) {
			matched = append(matched, name)
		}
	}
	if matched == nil {
		return OtherError
	}
	slices.Sort(matched)
	return strings.Join(matched, And)
}

// Best calls threecard.Best.
func Best(cards [3]hwatu.Card) showdown.Hand { return threecard.Best(cards) }

// Throw is one call of Discard.
type Throw struct {
	Seat int
	Card hwatu.Card
}

// Script is a deal, and the discards to try.
type Script struct {
	Deck   []hwatu.Card
	Seats  int
	Throws []Throw
}

// State is the errors on the way, and then every seat's cards.
type State struct {
	Errs []string
	Held [][]hwatu.Card
}

func held(cards func(int) []hwatu.Card, seats int) [][]hwatu.Card {
	var all [][]hwatu.Card
	for seat := range seats {
		all = append(all, slices.Clone(cards(seat)))
	}
	return all
}

func overwrite(cards func(int) []hwatu.Card, seats int) {
	for seat := range seats {
		clear(cards(seat))
	}
}

// Deal calls threecard.New.
func Deal(in Script) State {
	t, err := threecard.New(in.Deck, in.Seats)
	state := State{Errs: []string{tell(err, map[string]error{"ErrSeats": threecard.ErrSeats, "ErrDeck": threecard.ErrDeck})}}
	if err == nil && t != nil {
		state.Held = held(t.Cards, in.Seats)
	}
	return state
}

// Stranger returns the cards of a seat at a table of two.
func Stranger(seat int) []hwatu.Card {
	t, err := threecard.New(hwatu.Deck(), 2)
	if err != nil || t == nil {
		return nil
	}
	return t.Cards(seat)
}

// Meddled is the deck after New, and the seats' cards at each step of meddling.
type Meddled struct {
	Deck                         []hwatu.Card
	Dealt, AfterDeck, AfterCards [][]hwatu.Card
}

// Meddle deals, then overwrites the deck, and then what Cards returns.
func Meddle(in Script) Meddled {
	t, err := threecard.New(in.Deck, in.Seats)
	m := Meddled{Deck: slices.Clone(in.Deck)}
	if err != nil || t == nil {
		return m
	}
	m.Dealt = held(t.Cards, in.Seats)
	clear(in.Deck)
	m.AfterDeck = held(t.Cards, in.Seats)
	overwrite(t.Cards, in.Seats)
	m.AfterCards = held(t.Cards, in.Seats)
	return m
}

// Discard deals, and tries each throw.
func Discard(in Script) State {
	t, err := threecard.New(in.Deck, in.Seats)
	if err != nil || t == nil {
		return State{Errs: []string{NoTable}}
	}
	var state State
	known := map[string]error{"ErrDiscarded": threecard.ErrDiscarded, "ErrNotHeld": threecard.ErrNotHeld}
	for _, throw := range in.Throws {
		state.Errs = append(state.Errs, tell(t.Discard(throw.Seat, throw.Card), known))
	}
	state.Held = held(t.Cards, in.Seats)
	return state
}

// MeddleLater makes the throws, and returns the seats' cards before and after
// overwriting what Cards returns.
func MeddleLater(in Script) (cards [2][][]hwatu.Card) {
	t, err := threecard.New(in.Deck, in.Seats)
	if err != nil || t == nil {
		return cards
	}
	for _, throw := range in.Throws {
		_ = t.Discard(throw.Seat, throw.Card) // Discard looks at its errors
	}
	cards[0] = held(t.Cards, in.Seats)
	overwrite(t.Cards, in.Seats)
	cards[1] = held(t.Cards, in.Seats)
	return cards
}

// Outcome is what Showdown returns. Beside an error, Verdict is left zero.
type Outcome struct {
	Verdict showdown.Verdict
	Err     string
}

// Showdown deals, makes the throws, and calls Showdown twice.
func Showdown(in Script) [2]Outcome {
	var outcomes [2]Outcome
	t, err := threecard.New(in.Deck, in.Seats)
	if err != nil || t == nil {
		return [2]Outcome{{Err: NoTable}, {Err: NoTable}}
	}
	for _, throw := range in.Throws {
		_ = t.Discard(throw.Seat, throw.Card) // its errors are task 3's matter
	}
	for i := range outcomes {
		verdict, err := t.Showdown()
		outcomes[i].Err = tell(err, map[string]error{"ErrWaiting": threecard.ErrWaiting})
		if err == nil {
			outcomes[i].Verdict = verdict
		}
	}
	return outcomes
}
