// Package scoring holds the hidden tests of lesson 38.
package scoring

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/hidden/38-scoring/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	best := judge.Call(probe.Best, func(s flowers.Set) string { return fmt.Sprintf("Best(%s)", s.Short()) }).Shown(func(s scoring.Score) string {
		return lang.Text("base {base}, Yeols {yeols}, PiWorth {piWorth}, CupAsPi {cupAsPi}", s.Base(), s.Yeols, s.PiWorth, s.CupAsPi)
	})
	return slices.Concat(
		tableChecks(1, "gwang", "GwangCases", probe.GwangCases, gwangFaults()),
		tableChecks(2, "count", "CountCases", probe.CountCases, countFaults()),
		tableChecks(3, "set", "SetCases", probe.SetCases, setFaults()),
		tableChecks(4, "cup", "CupCases", probe.CupCases, cupFaults()),
		[]judge.Check{
			best.Table(5, "best-table", "The cup stands where it scores more, and as a yeol if equal", []judge.Case[flowers.Set, scoring.Score]{
				{
					In:   flowers.MustSet("9Y pi:8"),
					Want: scoring.Score{PiWorth: 10, CupAsPi: true, Points: scoring.Points{Pi: 1}},
					Why:  "As two pi, the cup makes ten.",
				},
				{
					In:   flowers.MustSet("5Y 6Y 7Y 9Y 10Y"),
					Want: scoring.Score{Yeols: 5, Points: scoring.Points{Yeol: 1}},
					Why:  "As a yeol, the cup is the fifth.",
				},
				{
					In:   flowers.MustSet("5Y 6Y 7Y 9Y 10Y pi:8"),
					Want: scoring.Score{Yeols: 5, PiWorth: 8, Points: scoring.Points{Yeol: 1}},
					Why:  "Both places give 1, so the cup is a yeol.",
				},
			}),
			best.Table(5, "best-no-points", "Without points either way, the cup is a yeol", []judge.Case[flowers.Set, scoring.Score]{
				{In: flowers.MustSet("9Y pi:7"), Want: scoring.Score{Yeols: 1, PiWorth: 7}, Why: "Both places give 0."},
			}),
			best.Compare(5, "best-compare", "Any captured cards get their best score", func(r *rand.Rand) (sets []flowers.Set) {
				for range 100 {
					sets = append(sets, flowers.Set(r.Uint64())&flowers.Deck)
				}
				return sets
			}),
		})
}

// tableChecks judge one table of the student's cases.
func tableChecks(task int, id, name string, table func(struct{}) []scoring.Case, faults []fault) []judge.Check {
	call := judge.Call(table, func(struct{}) string { return name })
	return []judge.Check{
		judge.Custom(task, id+"-right", lang.With("{table} agree with a right scorer", name), func(t *judge.T) {
			for _, c := range call.Run(t, struct{}{})[0] {
				shown := lang.Text("In {table}, the case {cards:q}", name, c.Cards)
				sets, err := flowers.Parse(c.Cards)
				if err != nil {
					t.Fail(judge.Failure{Call: shown, Why: lang.With("Its cards cannot be read: {err}.", err)})
				}
				if base := rightBase(sets[0]); c.Want != base {
					t.Fail(judge.Failure{Call: shown, Why: lang.With("Its Want is {want}, but the rules give {base}{working}.", c.Want, base, working(sets[0]))})
				}
			}
		}),
		judge.Custom(task, id+"-catches", lang.With("{table} catch every faulty scorer", name), func(t *judge.T) {
			cases := call.Run(t, struct{}{})[0]
			missed := slices.DeleteFunc(slices.Clone(faults), func(f fault) bool { return slices.ContainsFunc(cases, f.caughtBy) })
			if len(missed) > 0 {
				t.Fail(judge.Failure{
					Call: name,
					Why:  lang.With("Your cases catch {caught} of {all} faulty scorers. None catches the one in which {description}.", len(faults)-len(missed), len(faults), missed[0].description),
				})
			}
		}),
	}
}

// caughtBy reports whether a case is right, and the faulty scorer fails it.
func (f fault) caughtBy(c scoring.Case) bool {
	sets, err := flowers.Parse(c.Cards)
	return err == nil && c.Want == rightBase(sets[0]) && c.Want != f.base(sets[0])
}

func working(captured flowers.Set) (text string) {
	separator := ": "
	for _, line := range scoring.Best(captured).Lines() {
		text += separator + lang.Text("{points} for {group}", line.Points, line.Name)
		separator = "; "
	}
	return text
}
