// Package pointers holds the hidden tests of lesson 14b.
package pointers

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/14b-pointers/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	double := judge.Call(probe.Double, func(bet int) string { return fmt.Sprintf("bet := %d; Double(&bet); bet", bet) })
	pay := judge.Call(probe.Pay, func(in probe.Payment) string {
		return lang.Text("Pay({asked}), by a player with {chips} chips", in.Asked, in.Has)
	}).Shown(func(r probe.Receipt) string { return lang.Text("{paid}, and {chips} chips are left", r.Paid, r.Left) })
	richest := judge.Call(probe.Richest, func(players []probe.Player) string {
		return fmt.Sprintf("Richest(%v)", players)
	}).Shown(showChoice)

	return []judge.Check{
		double.Table(1, "double-table", "The caller's bet is doubled", []judge.Case[int, int]{
			{In: 15, Want: 30, Why: "The caller's own variable must change, so the new number belongs in *bet."},
			{In: 1, Want: 2, Why: "Twice 1 is 2."},
			{In: 0, Want: 0, Why: "Twice nothing is nothing."},
		}),
		double.Compare(1, "double-compare", "Any bet is doubled", func(r *rand.Rand) []int { return r.Perm(500)[:20] }),
		pay.Table(2, "pay-table", "A player pays in full, or not at all", []judge.Case[probe.Payment, probe.Receipt]{
			{In: probe.Payment{Has: 50, Asked: 20}, Want: probe.Receipt{Paid: true, Left: 30}, Why: "The player has enough, so the chips are taken."},
			{In: probe.Payment{Has: 30, Asked: 40}, Want: probe.Receipt{Left: 30}, Why: "A player who has too few keeps them all."},
			{In: probe.Payment{Has: 20, Asked: 20}, Want: probe.Receipt{Paid: true}, Why: "Exactly enough is enough."},
			{In: probe.Payment{Has: 20, Asked: 21}, Want: probe.Receipt{Left: 20}, Why: "One chip short is too few."},
		}),
		pay.Compare(2, "pay-compare", "Any payment is made or refused", payments),
		richest.Table(3, "richest-table", "The pointer leads to the richest player in the slice", []judge.Case[[]probe.Player, probe.Choice]{
			choice(1, "Bo has the most, and the pointer must lead to the Bo in the slice.", 30, 80),
			choice(0, "The first player can be the richest.", 90, 10, 40),
			choice(1, "Of several with the most chips, the first is taken.", 10, 60, 60),
			choice(0, "When nobody has a chip, all have the most, and the first is taken.", 0, 0),
			choice(probe.Nil, "With no players there is nobody to point to."),
		}),
		richest.Compare(3, "richest-compare", "The richest is found at any table", tables),
	}
}

func showChoice(c probe.Choice) string {
	switch c.At {
	case probe.Nil:
		return "nil"
	case probe.Outside:
		return lang.Text("a pointer to a player outside the slice, such as a copy")
	}
	return lang.Text("a pointer to position {position} of {players}", c.At, c.After)
}

func choice(at int, why lang.Message, chips ...int) judge.Case[[]probe.Player, probe.Choice] {
	return judge.Case[[]probe.Player, probe.Choice]{In: seated(chips), Want: probe.Choice{At: at, After: seated(chips)}, Why: why}
}

func seated(chips []int) (players []probe.Player) {
	names := []string{"Ara", "Bo", "Chul", "Dami", "Eun"}
	for i, n := range chips {
		players = append(players, probe.Player{Name: names[i], Chips: n})
	}
	return players
}

func payments(r *rand.Rand) (all []probe.Payment) {
	for range 50 {
		all = append(all, probe.Payment{Has: r.IntN(100), Asked: 1 + r.IntN(100)})
	}
	return all
}

func tables(r *rand.Rand) (all [][]probe.Player) {
	for range 60 {
		chips := make([]int, 1+r.IntN(5))
		for i := range chips {
			chips[i] = 10 * r.IntN(8)
		}
		all = append(all, seated(chips))
	}
	return all
}
