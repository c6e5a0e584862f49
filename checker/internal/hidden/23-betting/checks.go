// Package betting holds the hidden tests of lesson 23.
package betting

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"

	"hanpan/checker/internal/hidden/23-betting/probe"
	"hanpan/checker/internal/hidden/rounds"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	betting "hanpan/solutions/23-betting"
)

const (
	check, pping, call, ttadang = betting.Check, betting.Pping, betting.Call, betting.Ttadang
	quarter, half, full, die    = betting.Quarter, betting.Half, betting.Full, betting.Die
)

// Checks returns the lesson's hidden tests.
func Checks() []judge.Check {
	deep, short := []int{5000, 5000, 5000}, []int{5000, 5000, 400}
	showCost := func(in probe.Turn) string { return callOn(in.Round, "Cost("+constant(in.Action)+")") }
	cost := judge.Call(probe.Cost, showCost)
	afterCost := judge.Call(probe.AfterCost, showCost).Shown(rounds.Show)
	record := judge.Call(probe.Record, func(in probe.Payment) string {
		return callOn(in.Turn.Round, fmt.Sprintf("Record(%s, %d)", constant(in.Turn.Action), in.Paid))
	}).Shown(rounds.Show)
	over := judge.Call(probe.Over, func(r betting.Round) string { return callOn(r, "Over()") })
	vet := judge.Call(probe.Vet, func(in probe.Turn) string { return callOn(in.Round, "Vet("+constant(in.Action)+")") }).Shown(showRefusal)
	reasonOf := judge.Call(probe.ReasonOf, showReasonOf).Shown(func(f probe.Found) string { return fmt.Sprintf("%q, %v", f.Reason, f.OK) })
	allowed := probe.Refusal{Other: lang.Literal("nil")}

	return []judge.Check{
		cost.Table(1, "cost-table", "Each action has its price", []judge.Case[probe.Turn, int]{
			{In: turn(deep, pping), Want: 100, Why: "A pping is the ante."},
			{In: turn(deep, check), Want: 0, Why: "A check is free."},
			{In: turn(deep, pping, die), Want: 0, Why: "To die is free."},
			{In: turn(deep, pping, call), Want: 100, Why: "A call matches the bet of 100."},
			{In: turn(deep, pping, half), Want: 350, Why: "The call is 100, the pot after it is 500, and half of that is 250."},
			{In: turn(deep, pping, full), Want: 600, Why: "The call is 100, and the pot after it is 500."},
			{In: turn(deep, quarter, quarter), Want: 187, Why: "The call is 75, the pot after it is 450, and a quarter rounds down to 112."},
			{In: turn(deep, pping, half, ttadang), Want: 700, Why: "Twice the highest bet of 350 is 700."},
			{In: turn(deep, pping, half, ttadang, call), Want: 600, Why: "The highest bet is 700, and the seat has bet 100 already."},
			{In: turn(deep, pping, half, ttadang, ttadang), Want: 1300, Why: "Its bet must become 1400, and it has bet 100 already."},
			{In: turn(short, pping, half), Want: 300, Why: "Half would cost 350, but the limit is 300."},
			{In: turn(short, pping, ttadang, call, full), Want: 200, Why: "The limit is 300, and the seat has bet 100 already."},
			{In: turn([]int{5000, 130}, pping), Want: 30, Why: "The limit cuts a pping down too."},
		}),
		cost.Compare(1, "cost-compare", "Prices are right all through a hand", legalTurns),
		afterCost.Property(1, "after-cost-property", "Asking the price changes nothing", func(r *rand.Rand) []probe.Turn { return legalTurns(r)[:40] },
			func(in probe.Turn, after betting.Round) error {
				if !reflect.DeepEqual(in.Round, after) {
					return lang.Error("the round has changed. Only Record may change it")
				}
				return nil
			}),

		record.Property(2, "record-property", "No chip is made or lost", payments, func(in probe.Payment, after betting.Round) error {
			if before := in.Turn.Round.Total(); after.Total() != before {
				return lang.Error("the pot and the seats' chips came to {before} before, and to {after} after", before, after.Total())
			}
			return nil
		}),
		record.Compare(2, "record-compare", "The seat and the pot show the action", payments),

		over.Table(3, "over-table", "A round ends when nobody has to act", []judge.Case[betting.Round, bool]{
			{In: rounds.After(deep), Want: false, Why: "The bets match, but nobody has acted."},
			{In: rounds.After(deep, check, check), Want: false, Why: "Seat 2 has not acted."},
			{In: rounds.After(deep, check, check, check), Want: true, Why: "Everyone has checked."},
			{In: rounds.After(deep, check, pping, call), Want: false, Why: "Seat 0 has not matched the bet."},
			{In: rounds.After(deep, pping, call, call), Want: true, Why: "Everyone has acted and matched."},
			{In: rounds.After(deep, pping, die, call), Want: true, Why: "A seat that has folded need not match."},
			{In: rounds.After(deep, die, die), Want: true, Why: "Only one seat is still in, though it has not acted."},
			{In: rounds.After([]int{5000, 100}), Want: true, Why: "With a limit of 0, there is nothing to bet."},
			{In: rounds.After([]int{5000, 101}), Want: false, Why: "One chip can still be bet."},
		}),
		over.Compare(3, "over-compare", "The end is seen in any round", func(r *rand.Rand) []betting.Round { return rounds.Random(r, 30) }),

		vet.Table(4, "vet-table", "Each reason refuses its actions", []judge.Case[probe.Turn, probe.Refusal]{
			{In: turn(deep, half), Want: allowed, Why: "Here no reason refuses the raise, so the result is a plain nil."},
			{In: turn(deep, pping, check), Want: refusal(check, betting.BetMade), Why: "Seat 0 has bet."},
			{In: turn(deep, pping, pping), Want: refusal(pping, betting.BetMade), Why: "A pping only opens the betting."},
			{In: turn(deep, call), Want: refusal(call, betting.NoBet), Why: "There is nothing to match."},
			{In: turn(deep, ttadang), Want: refusal(ttadang, betting.NoBet), Why: "There is nothing to double."},
			{In: turn(deep, check, pping, call, half), Want: refusal(half, betting.Passive), Why: "Seat 0 has checked."},
			{In: turn(deep, pping, call, half, call, full), Want: refusal(full, betting.Passive), Why: "Seat 1 has called."},
			{In: turn(deep, check, pping, call, call), Want: allowed, Why: "A seat that has checked may still call."},
			{In: turn(deep, pping, half, call, half), Want: allowed, Why: "A seat that has raised may raise again."},
			{In: turn(short, full, half), Want: refusal(half, betting.AtLimit), Why: "The highest bet equals the limit."},
			{In: turn(short, check, full, call, half), Want: refusal(half, betting.Passive), Why: "Here both Passive and AtLimit apply, and Passive is the first of them."},
			{In: turn(short, full, die), Want: allowed, Why: "A seat may always die."},
			{In: turn([]int{5000, 101}, pping, call), Want: allowed, Why: "One chip is a bet too."},
		}),
		vet.Compare(4, "vet-compare", "Every action is vetted right all through a hand", func(r *rand.Rand) []probe.Turn {
			return turns(r, func(*betting.Round) []betting.Action { return betting.Actions() })
		}),

		reasonOf.Table(5, "reason-of-table", "Only a refusal has a reason, wrapped or not", []judge.Case[probe.Error, probe.Found]{
			{In: probe.Error{Reason: betting.NoBet}, Want: probe.Found{Reason: betting.NoBet, OK: true}, Why: "The error is a *RefusedError."},
			{In: probe.Error{Reason: betting.Passive, Wraps: 1}, Want: probe.Found{Reason: betting.Passive, OK: true}, Why: "The error wraps a *RefusedError."},
			{In: probe.Error{Reason: betting.AtLimit, Wraps: 2}, Want: probe.Found{Reason: betting.AtLimit, OK: true}, Why: "It may be wrapped more than once."},
			{In: probe.Error{Text: string(betting.NoBet)}, Why: "The words are the same, but the type is not."},
			{In: probe.Error{Text: "the disk is full", Wraps: 1}, Why: "It wraps another sort of error."},
			{Why: "nil is no error at all."},
		}),
	}
}

// turn plays all the actions but the last, which is the one to ask about.
func turn(stacks []int, actions ...betting.Action) probe.Turn {
	last := len(actions) - 1
	return probe.Turn{Round: rounds.After(stacks, actions[:last]...), Action: actions[last]}
}

func turns(r *rand.Rand, actions func(*betting.Round) []betting.Action) []probe.Turn {
	var all []probe.Turn
	for _, round := range rounds.Random(r, 16) {
		if round.Over() {
			continue
		}
		for _, a := range actions(&round) {
			all = append(all, probe.Turn{Round: round, Action: a})
		}
	}
	return all
}

func legalTurns(r *rand.Rand) []probe.Turn { return turns(r, (*betting.Round).Legal) }

func payments(r *rand.Rand) []probe.Payment {
	var all []probe.Payment
	for _, t := range append(legalTurns(r), turn([]int{5000, 5000}, pping, half, call)) {
		all = append(all, probe.Payment{Turn: t, Paid: t.Round.Cost(t.Action)})
	}
	return all
}

func refusal(a betting.Action, why betting.Reason) probe.Refusal {
	return probe.Refusal{Action: a, Reason: why}
}

func callOn(r betting.Round, call string) string {
	return lang.Text("r.{call}, where r has\n{round}", call, rounds.Show(r))
}

// constant returns an action's name in Go, such as Pping.
func constant(a betting.Action) string { return strings.ToUpper(string(a[:1])) + string(a[1:]) }

func showRefusal(r probe.Refusal) string {
	if r.Other != "" {
		return r.Other.String()
	}
	names := map[betting.Reason]string{betting.BetMade: "BetMade", betting.NoBet: "NoBet", betting.Passive: "Passive", betting.AtLimit: "AtLimit"}
	name, ok := names[r.Reason]
	if !ok {
		name = fmt.Sprintf("%q", r.Reason)
	}
	return fmt.Sprintf("&RefusedError{Action: %q, Reason: %s}", r.Action, name)
}

func showReasonOf(in probe.Error) string {
	err := "nil"
	if in.Reason != "" {
		err = showRefusal(refusal(ttadang, in.Reason))
	} else if in.Text != "" {
		err = fmt.Sprintf("errors.New(%q)", in.Text)
	}
	for range in.Wraps {
		err = `fmt.Errorf("seat 2: %w", ` + err + ")"
	}
	return "ReasonOf(" + err + ")"
}
