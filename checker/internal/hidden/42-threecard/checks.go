// Package threecard holds the hidden tests of lesson 42.
package threecard

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"hanpan/checker/internal/hidden/42-threecard/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

// Checks returns the lesson's hidden tests.
func Checks() []judge.Check {
	best := judge.Call(probe.Best, func(cards [3]hwatu.Card) string { return fmt.Sprintf("Best(%v)", cards) })
	deal := judge.Call(probe.Deal, showScript).Shown(showState)
	stranger := judge.Call(probe.Stranger, func(seat int) string { return lang.Text("t.Cards({seat}), at a table of two", seat) }).
		Shown(func(cards []hwatu.Card) string { return fmt.Sprint(cards) })
	meddle := judge.Call(probe.Meddle, showScript).Shown(func(m probe.Meddled) string { return lang.Text("the seats hold {cards}", m.AfterCards) })
	meddleLater := judge.Call(probe.MeddleLater, showScript).
		Shown(func(cards [2][][]hwatu.Card) string { return lang.Text("the seats hold {cards}", cards[1]) })
	discard := judge.Call(probe.Discard, showScript).Shown(showState)
	show := judge.Call(probe.Showdown, func(in probe.Script) string { return showScript(in) + "\nt.Showdown()" }).Shown(showOutcomes)

	six := hwatu.Cards("1G 5Y 3G 5T 7Y 9T")
	script := func(throws ...probe.Throw) probe.Script { return probe.Script{Deck: six, Seats: 2, Throws: throws} }
	waiting := twice(probe.Outcome{Err: "ErrWaiting"})

	return []judge.Check{
		best.Property(1, "best-property", "No two of the three score higher", everyThree, vetBest),

		deal.Table(2, "deal-table", "A good deck is dealt in turn, and a bad one refused", []judge.Case[probe.Script, probe.State]{
			{In: script(), Want: state("nil", "1G 3G 7Y", "5Y 5T 9T"), Why: "Each seat gets one card at a time, and six are just enough."},
			{In: probe.Script{Deck: six, Seats: 1}, Want: state("ErrSeats"), Why: "One seat is too few."},
			{In: probe.Script{Deck: hwatu.Deck(), Seats: 6}, Want: state("ErrSeats"), Why: "Six seats are too many."},
			{In: probe.Script{Deck: six, Seats: -1}, Want: state("ErrSeats"), Why: "There must be 2 to 5 seats."},
			{In: probe.Script{Seats: 6}, Want: state("ErrSeats"), Why: "Here both the seats and the deck are wrong, and the seats are the first of them."},
			{In: probe.Script{Deck: six[:5], Seats: 2}, Want: state("ErrDeck"), Why: "Two seats need six cards."},
			{In: probe.Script{Deck: hwatu.Cards("1G 5Y 3G 1G 7Y 9T"), Seats: 2}, Want: state("ErrDeck"), Why: "1G comes twice."},
			{In: probe.Script{Deck: hwatu.Cards("1G 5Y 3G 5T 7Y 9T 1G"), Seats: 2}, Want: state("ErrDeck"), Why: "1G comes twice, though the second is not dealt."},
		}),
		deal.Compare(2, "deal-compare", "Tables of two to five get their cards", deals),
		stranger.Table(2, "stranger-table", "A seat that is not at the table has no cards", []judge.Case[int, []hwatu.Card]{
			{In: 2, Why: "The seats are 0 and 1."},
			{In: -1, Why: "The seats are 0 and 1."},
		}),
		meddle.Property(2, "meddle-property", "The table shares no slice with its caller", deals, vetMeddling),

		discard.Table(3, "discard-table", "A seat discards one card that it holds", []judge.Case[probe.Script, probe.State]{
			{In: script(throw(0, "1G")), Want: state("nil", "3G 7Y", "5Y 5T 9T"), Why: "The other two keep their order."},
			{In: script(throw(1, "5T")), Want: state("nil", "1G 3G 7Y", "5Y 9T"), Why: "Seat 1 may go first. It loses 5T, and keeps its other card of month 5."},
			{In: script(throw(0, "5Y")), Want: state("ErrNotHeld", "1G 3G 7Y", "5Y 5T 9T"), Why: "5Y is seat 1's."},
			{In: script(throw(2, "1G"), throw(-1, "1G")), Want: state("ErrNotHeld ErrNotHeld", "1G 3G 7Y", "5Y 5T 9T"), Why: "The seats are 0 and 1."},
			{In: script(throw(0, "7Y"), throw(0, "1G")), Want: state("nil ErrDiscarded", "1G 3G", "5Y 5T 9T"), Why: "A seat discards only once."},
			{In: script(throw(0, "7Y"), throw(0, "7Y")), Want: state("nil ErrDiscarded", "1G 3G", "5Y 5T 9T"), Why: "The second time, the seat has discarded and no longer holds 7Y. Of those two reasons, ErrDiscarded counts."},
			{In: script(throw(0, "2Y"), throw(0, "7Y")), Want: state("ErrNotHeld nil", "1G 3G", "5Y 5T 9T"), Why: "A refused discard does not use up the seat's turn."},
		}),
		discard.Compare(3, "discard-compare", "Any run of discards is handled right", scripts),
		meddleLater.Property(3, "meddle-later-property", "Cards still returns a copy after a discard", func(*rand.Rand) []probe.Script {
			return []probe.Script{script(throw(0, "1G"), throw(1, "9T"))}
		}, func(_ probe.Script, cards [2][][]hwatu.Card) error {
			if !slices.EqualFunc(cards[0], cards[1], slices.Equal) {
				return lang.Error(overwritten)
			}
			return nil
		}),

		show.Table(4, "show-table", "The showdown waits for every seat", []judge.Case[probe.Script, [2]probe.Outcome]{
			{In: script(), Want: waiting, Why: "Nobody has discarded."},
			{In: script(throw(0, "1G")), Want: waiting, Why: "Seat 1 has not discarded."},
			{In: script(throw(1, "9T")), Want: waiting, Why: "Seat 0 has not discarded."},
			{In: script(throw(1, "9T"), throw(0, "1G")), Why: "Seat 0 keeps ttaeng-jabi, which catches 5-ttaeng.", Want: twice(probe.Outcome{
				Err: "nil", Verdict: showdown.Verdict{Result: showdown.Win, Winners: []int{0}, Power: showdown.TtaengJabi},
			})},
		}),
		show.Compare(4, "show-compare", "The kept hands are judged in seat order", scripts),
	}
}

func throw(seat int, card string) probe.Throw {
	return probe.Throw{Seat: seat, Card: hwatu.Cards(card)[0]}
}

func state(errs string, held ...string) probe.State {
	s := probe.State{Errs: strings.Fields(errs)}
	for _, cards := range held {
		s.Held = append(s.Held, hwatu.Cards(cards))
	}
	return s
}

func twice(o probe.Outcome) [2]probe.Outcome { return [2]probe.Outcome{o, o} }

func showScript(in probe.Script) string {
	text := fmt.Sprintf("t, err := New(%v, %d)", in.Deck, in.Seats)
	for _, t := range in.Throws {
		text += fmt.Sprintf("\nt.Discard(%d, %v)", t.Seat, t.Card)
	}
	return text
}

func showState(s probe.State) string {
	var errs []string
	for _, err := range s.Errs {
		errs = append(errs, showErr(err))
	}
	if len(s.Held) == 0 {
		return strings.Join(errs, ", ")
	}
	return lang.Text("{errors}; the seats hold {cards}", strings.Join(errs, ", "), s.Held)
}

// showErr words what the probe says of an error.
func showErr(err string) string {
	switch err {
	case probe.OtherError:
		return lang.Text("another error")
	case probe.NoTable:
		return lang.Text("New gave no table")
	}
	return lang.List(strings.Split(err, probe.And)...).String()
}

func showOutcomes(outcomes [2]probe.Outcome) string {
	var shown [2]string
	for i, o := range outcomes {
		shown[i] = showErr(o.Err)
		if o.Err == "nil" {
			shown[i] = fmt.Sprintf("%v, nil", o.Verdict)
		}
	}
	if shown[0] == shown[1] {
		return shown[0]
	}
	return lang.Text("{first}, but when asked again {second}", shown[0], shown[1])
}

// everyThree returns each set of three cards once, in a random order.
func everyThree(r *rand.Rand) [][3]hwatu.Card {
	var all [][3]hwatu.Card
	deck := hwatu.Deck()
	for i, a := range deck {
		for j, b := range deck[:i] {
			for _, c := range deck[:j] {
				cards := [3]hwatu.Card{a, b, c}
				r.Shuffle(3, func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
				all = append(all, cards)
			}
		}
	}
	return all
}

func vetBest(cards [3]hwatu.Card, got showdown.Hand) error {
	if got[0] == got[1] || !slices.Contains(cards[:], got[0]) || !slices.Contains(cards[:], got[1]) {
		return lang.Error("the hand must be two of the three cards")
	}
	for i := range cards {
		if other := (showdown.Hand{cards[i], cards[(i+1)%3]}); showdown.Score(other) > showdown.Score(got) {
			return lang.Error("that scores {score}, and {other} scores {otherScore}", showdown.Score(got), other, showdown.Score(other))
		}
	}
	return nil
}

func deals(r *rand.Rand) []probe.Script {
	all := make([]probe.Script, 40)
	for i := range all {
		seats := 2 + i%4
		all[i] = probe.Script{Deck: hwatu.DealByShuffle(r, 3*seats+i%5), Seats: seats}
	}
	return all
}

// scripts lets the seats discard in any order, with a stray throw here and there.
func scripts(r *rand.Rand) []probe.Script {
	all := deals(r)
	for i, s := range all {
		for _, seat := range r.Perm(s.Seats) {
			if r.IntN(4) == 0 {
				all[i].Throws = append(all[i].Throws, probe.Throw{Seat: r.IntN(s.Seats), Card: s.Deck[r.IntN(len(s.Deck))]})
			}
			if r.IntN(15) != 0 {
				all[i].Throws = append(all[i].Throws, probe.Throw{Seat: seat, Card: s.Deck[seat+s.Seats*r.IntN(3)]})
			}
		}
	}
	return all
}

const overwritten lang.Message = "the caller overwrote what Cards returned, and the table's cards changed"

func vetMeddling(in probe.Script, got probe.Meddled) error {
	switch {
	case !slices.Equal(in.Deck, got.Deck):
		return lang.Error("afterwards, the caller's deck is {deck}", got.Deck)
	case !slices.EqualFunc(got.Dealt, got.AfterDeck, slices.Equal):
		return lang.Error("the caller overwrote its deck after New, and the table's cards changed")
	case !slices.EqualFunc(got.Dealt, got.AfterCards, slices.Equal):
		return lang.Error(overwritten)
	}
	return nil
}
