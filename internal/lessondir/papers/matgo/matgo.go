// Package matgo counts matgo by the house rules of an exam.
package matgo

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

const (
	rowFrom = 5  // rule: 2, 3, 4, 6, 7, 8
	piFrom  = 10 // rule: 7..9, 11..16
	target  = 7  // rule: 8..19
	step    = 1  // rule: 2..6
)

// Kind is what a card counts as.
type Kind string

// The five kinds.
const (
	Gwang   Kind = "gwang"
	Yeol    Kind = "yeol"
	Tti     Kind = "tti"
	Pi      Kind = "pi"
	Ssangpi Kind = "ssangpi"
)

// Card is one flower card. Its month is from 1 to 12.
type Card struct {
	Month int
	Kind  Kind
}

// Some returns a pile of one kind, all of month 1.
func Some(kind Kind, count int) []Card {
	return slices.Repeat([]Card{{1, kind}}, count)
}

// Next is what follows a player's turn.
type Next string

// The three things that can follow.
const (
	PlayOn   Next = "play on"
	Choose   Next = "choose"
	MustStop Next = "must stop"
)

// ErrTooLow means that a player has not reached the target.
var ErrTooLow = errors.New("the base is below the target")

// Base returns a pile's points, before any Go.
func Base(pile []Card) int {
	// TODO(task 1): count each kind, and add up their points.
	have := tally(pile)
	points := max(0, have[Yeol]-rowFrom+1) + max(0, have[Tti]-rowFrom+1) + max(0, have[Pi]-piFrom+1)
	switch gwang := have[Gwang]; {
	case gwang == 3 && slices.Contains(pile, Card{12, Gwang}):
		points += 2
	case gwang == 3 || gwang == 4:
		points += gwang
	case gwang == 5:
		points += 15
	}
	if slices.Contains(pile, Card{2, Yeol}) && slices.Contains(pile, Card{4, Yeol}) && slices.Contains(pile, Card{8, Yeol}) {
		points += 5
	}
	return points
}

// tally counts each kind. Under Pi it has the worth of the pi and the ssangpi.
func tally(pile []Card) map[Kind]int {
	have := map[Kind]int{}
	for _, card := range pile {
		have[card.Kind]++
	}
	have[Pi] += 2 * have[Ssangpi]
	return have
}

// After returns what follows a turn that leaves the player with this base.
func After(base, atGo int, lastTurn bool) Next {
	// TODO(task 2): first find out whether the player may stop.
	switch {
	case base < target || base < atGo+step:
		return PlayOn
	case lastTurn:
		return MustStop
	default:
		return Choose
	}
}

// Payout returns what the loser pays to a winner who said Go that many times.
func Payout(winner, loser []Card, goes int) (int, error) {
	// TODO(task 3): check the base, add for each Go, and then double.
	base := Base(winner)
	if base < target {
		return base, fmt.Errorf("%w: %d points", ErrTooLow, base)
	}
	won, lost := tally(winner), tally(loser)
	doublings := max(0, goes-2)
	if won[Gwang] >= 3 && lost[Gwang] == 0 {
		doublings++
	}
	if won[Pi] >= piFrom && lost[Pi] >= 1 && lost[Pi] <= piFrom-5 {
		doublings++
	}
	return (base + goes*step) << doublings, nil
}

// Missing yields each kind that does not score yet, with how much more it needs.
func Missing(pile []Card) iter.Seq2[Kind, int] {
	// TODO(task 4): return a function that yields the kinds in their order.
	needed := map[Kind]int{Gwang: 3, Yeol: rowFrom, Tti: rowFrom, Pi: piFrom}
	return func(yield func(Kind, int) bool) {
		have := tally(pile)
		for _, kind := range []Kind{Gwang, Yeol, Tti, Pi} {
			if have[kind] < needed[kind] && !yield(kind, needed[kind]-have[kind]) {
				return
			}
		}
	}
}
