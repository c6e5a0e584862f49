// Package totals holds the hidden tests of lesson 13.
package totals

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/hidden/13-totals/probe"
	"hanpan/checker/internal/hidden/cardcases"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	total := judge.Call(probe.Total, func(hand []cards.Card) string {
		return fmt.Sprintf("Total(%s)", cardcases.Show(hand))
	}).Shown(showCount)
	example := func(hand string, total int, soft bool, why lang.Message) judge.Case[[]cards.Card, probe.Count] {
		return judge.Case[[]cards.Card, probe.Count]{In: cards.MustHand(hand), Want: probe.Count{Total: total, Soft: soft}, Why: why}
	}
	return slices.Concat(
		table{1, "no-ace", "NoAce", probe.NoAce, 0, "no ace"}.checks(noAceFaults()),
		table{2, "one-ace", "OneAce", probe.OneAce, 1, "exactly one ace"}.checks(oneAceFaults()),
		table{3, "many-aces", "ManyAces", probe.ManyAces, 2, "two aces or more"}.checks(manyAceFaults()),
		[]judge.Check{
			total.Table(4, "total-table", "One ace counts 11 when it fits", []judge.Case[[]cards.Card, probe.Count]{
				example("KS 9D", 19, false, "A picture card counts 10."),
				example("AS 6D", 17, true, "The ace fits as 11."),
				example("KH AC", 21, true, "21 still fits."),
				example("AS 9D 5C", 15, false, "As 11 the ace would bust the hand, so it counts 1."),
				example("AS AH", 12, true, "Only one ace counts 11."),
				example("AS AH 10D", 12, false, "Neither ace fits as 11."),
				example("AS AH AD 6C", 19, true, "One ace counts 11, and the others 1."),
				example("5S AH AD 5C", 12, false, "The last card turns the hand hard."),
				example("KS QD 5C", 25, false, "A bust keeps its total."),
				example("", 0, false, "An empty hand counts 0."),
			}),
			total.Compare(4, "total-compare", "Every hand of up to five cards is counted", func(r *rand.Rand) [][]cards.Card {
				return cardcases.Hands(r, 1, 5)
			}),
		})
}

func showCount(c probe.Count) string {
	if c.Soft {
		return lang.Text("{total}, soft", c.Total)
	}
	return lang.Text("{total}, hard", c.Total)
}

// table is one of the student's three tables of cases.
type table struct {
	task int
	id   string
	name string
	rows func(struct{}) []probe.Row
	aces int // 2 stands for more, too
	kind lang.Message
}

func (tb table) checks(faults []fault) []judge.Check {
	rows := judge.Call(tb.rows, func(struct{}) string { return tb.name })
	return []judge.Check{
		judge.Custom(tb.task, tb.id+"-right", lang.With("Every case in {table} is right, and has {kind}", tb.name, tb.kind), func(t *judge.T) {
			for _, row := range rows.Run(t, struct{}{})[0] {
				call := lang.Text("the case {hand:q} in {table}", row.Hand, tb.name)
				hand, err := cards.ParseHand(row.Hand)
				switch {
				case err != nil:
					t.Fail(judge.Failure{Call: call, Why: lang.With(`{err}. A hand looks like "AS 10D": each card is a rank and a suit, and spaces part the cards.`, err)})
				case min(aces(hand), 2) != tb.aces:
					t.Fail(judge.Failure{Call: call, Why: lang.With("This table is for hands with {kind}.", tb.kind)})
				case row.Count != probe.Total(hand):
					t.Fail(judge.Failure{Call: call, Got: showCount(row.Count), Want: showCount(probe.Total(hand)),
						Why: "This case would reject a Total that is right."})
				}
			}
		}),
		judge.Custom(tb.task, tb.id+"-catches", lang.With("{table} catches every faulty version", tb.name), func(t *judge.T) {
			cases := rows.Run(t, struct{}{})[0]
			missed := slices.DeleteFunc(slices.Clone(faults), func(f fault) bool { return slices.ContainsFunc(cases, f.caughtBy) })
			if len(missed) > 0 {
				t.Fail(judge.Failure{
					Call: tb.name,
					Got:  lang.Text("{caught} of {all} faulty versions caught", len(faults)-len(missed), len(faults)),
					Why:  lang.With("All your cases pass on a Total in which {fault}. Add a hand that it would get wrong.", missed[0].text),
				})
			}
		}),
	}
}
