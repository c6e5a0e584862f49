// Package capture holds the hidden tests of lesson 37.
package capture

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/37-capture/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
)

type turnCase = judge.Case[probe.Call, probe.Outcome]

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	alone := judge.Call(probe.Alone, showCall("Alone")).Shown(showOutcome)
	together := judge.Call(probe.Together, showCall("Together")).Shown(showOutcome)
	owed := judge.Call(probe.Owed, func(kind capture.Kind) string { return fmt.Sprintf("Owed(%q)", kind) })
	cheapest := judge.Call(probe.Cheapest, func(in probe.Debt) string { return fmt.Sprintf("Cheapest(%v, %d)", in.Captured, in.Owed) })

	set := flowers.MustSet
	on := func(floor string, seat dealing.Seat, card, other string) probe.Call {
		return probe.Call{Floor: set(floor), Seat: seat, Card: flowers.MustCard(card), Other: flowers.MustCard(other)}
	}
	onStack := func(stack capture.Stack, seat dealing.Seat) probe.Call {
		in := on("12Y 12T 12S", seat, "12G", "1G")
		in.Stack = stack
		return in
	}
	event := func(kind capture.Kind, seat dealing.Seat, cards string) probe.Outcome {
		return probe.Outcome{Event: capture.Event{Kind: kind, Seat: seat, Cards: set(cards)}}
	}
	debt := func(captured string, owed int) probe.Debt { return probe.Debt{Captured: set(captured), Owed: owed} }

	return []judge.Check{
		alone.Property(1, "alone-property", "Alone changes nothing", func(r *rand.Rand) []probe.Call { return turns(r, false) }, unchanged),
		alone.Table(1, "alone-table", "A card stays, or takes one match", []turnCase{
			{In: on("8G", 1, "3G", "1G"), Want: event(capture.Laid, 1, "3G"), Why: "Nothing matches, so the card stays on the floor, and pick means nothing."},
			{In: on("3P 8G", 1, "3G", "1G"), Want: event(capture.Took, 1, "3G 3P"), Why: "With one match, pick means nothing."},
			{In: on("3T 3P", 0, "3G", "3P"), Want: event(capture.Took, 0, "3G 3P"), Why: "Of two matches, only the pick is taken."},
		}),
		alone.Table(1, "alone-jappeok", "Only a stack's maker has a jappeok", []turnCase{
			{In: onStack(capture.Stack{}, 0), Want: event(capture.TookStack, 0, "12G 12Y 12T 12S"), Why: "Nobody made this stack: Made is false."},
			{In: onStack(capture.Stack{Made: true}, 0), Want: event(capture.Jappeok, 0, "12G 12Y 12T 12S"), Why: "Seat 0 made this stack."},
			{In: onStack(capture.Stack{Made: true}, 1), Want: event(capture.TookStack, 1, "12G 12Y 12T 12S"), Why: "The other seat made this stack."},
			{
				In:   onStack(capture.Stack{Made: true, Maker: 1, Buried: set("B2")}, 0),
				Want: event(capture.TookStack, 0, "12G 12Y 12T 12S B2"), Why: "What is buried comes with the stack.",
			},
		}),
		alone.Compare(1, "alone-compare", "Any card resolves on any floor", func(r *rand.Rand) []probe.Call { return turns(r, false) }),

		together.Property(2, "together-property", "Together changes nothing", func(r *rand.Rand) []probe.Call { return turns(r, true) }, unchanged),
		together.Table(2, "together-table", "The matches tell jjok, ppeok and ttadak apart", []turnCase{
			{In: on("8G", 1, "3G", "3T"), Want: event(capture.Jjok, 1, "3G 3T"), Why: "No card of the month was on the floor."},
			{In: on("3P 8G", 0, "3G", "3T"), Want: event(capture.Ppeok, 0, "3G 3T 3P"), Why: "One card of the month was on the floor."},
			{In: on("3P 3P", 0, "3G", "3T"), Want: event(capture.Ttadak, 0, "3G 3T 3P 3P"), Why: "Two cards of the month were on the floor."},
		}),
		together.Compare(2, "together-compare", "Any two cards of a month resolve", func(r *rand.Rand) []probe.Call { return turns(r, true) }),

		owed.Table(3, "owed-table", "Each kind of event steals its due", []judge.Case[capture.Kind, int]{
			{In: capture.Jjok, Want: 1, Why: "A jjok steals one."},
			{In: capture.Ttadak, Want: 1, Why: "A ttadak steals one."},
			{In: capture.Sseul, Want: 1, Why: "A sseul steals one."},
			{In: capture.Bombed, Want: 1, Why: "A bomb steals one."},
			{In: capture.TookStack, Want: 1, Why: "Taking a stack steals one."},
			{In: capture.Jappeok, Want: 2, Why: "Taking your own stack steals two."},
			{In: capture.Ppeok, Why: "A ppeok is bad luck, and steals nothing."},
			{In: capture.Laid, Why: "An ordinary turn steals nothing."},
			{In: capture.Took, Why: "An ordinary turn steals nothing."},
			{In: capture.TookBonus, Why: "This kind is not in the list."},
			{In: capture.Stole, Why: "A theft does not steal again."},
		}),

		cheapest.Table(4, "cheapest-table", "The cheapest pi pay, even if that is too much", []judge.Case[probe.Debt, flowers.Set]{
			{In: debt("2P 5P", 1), Want: set("2P"), Why: "The lowest id goes first among equals."},
			{In: debt("11S 11P", 1), Want: set("11P"), Why: "A single is cheaper than a ssangpi, whatever its id."},
			{In: debt("11S 12S", 1), Want: set("11S"), Why: "Someone with only ssangpi still pays."},
			{In: debt("11S 12S", 2), Want: set("11S"), Why: "The debt counts worth, not cards."},
			{In: debt("5P 11S", 2), Want: set("5P 11S"), Why: "The single goes first, and is not enough."},
			{In: debt("12S B2 B3", 1), Want: set("12S"), Why: "12S and B2 are worth the same, and 12S has the lower id."},
			{In: debt("B3", 1), Want: set("B3"), Why: "A bonus card can be stolen."},
			{In: debt("5P", 2), Want: set("5P"), Why: "The rest of the debt is forgiven."},
			{In: debt("2P 5P", 0), Why: "A debt of nothing is reached before any card is taken."},
			{In: debt("1G 1T 9Y", 1), Why: "Only pi cards can be stolen."},
		}),
		cheapest.Compare(4, "cheapest-compare", "Any captured cards pay a debt", func(r *rand.Rand) (debts []probe.Debt) {
			for i := range 150 {
				captured := sparse(r) | flowers.Set(r.Uint64())&(flowers.Ssangpis|flowers.Bonuses)
				debts = append(debts, probe.Debt{Captured: captured, Owed: 1 + i%2})
			}
			return debts
		}),
	}
}

func unchanged(_ probe.Call, o probe.Outcome) error {
	if o.Changed {
		return lang.Error("only return the event, and leave t as it is: the given Apply moves the cards")
	}
	return nil
}

// sparse returns about an eighth of the cards that have a month.
func sparse(r *rand.Rand) flowers.Set {
	return flowers.Set(r.Uint64()&r.Uint64()&r.Uint64()) & flowers.Deck &^ flowers.Bonuses
}

// turns returns calls for every month and every number of matches.
func turns(r *rand.Rand, together bool) (calls []probe.Call) {
	for i := range 12 * 4 * 3 {
		month, matches := 1+i%12, i/12%4
		if together && matches == 3 {
			continue
		}
		var four []flowers.Card
		for _, n := range r.Perm(4) {
			four = append(four, flowers.Card(4*(month-1)+n))
		}
		in := probe.Call{Seat: dealing.Seat(r.IntN(2)), Card: four[3], Other: four[0]}
		in.Floor = sparse(r)&^flowers.OfMonth(month) | flowers.SetOf(four[:matches]...)
		if together {
			in.Other = four[2]
		}
		if matches == 3 && r.IntN(4) > 0 {
			in.Stack = capture.Stack{Made: true, Maker: dealing.Seat(r.IntN(2)), Buried: flowers.Set(r.Uint64()) & flowers.Bonuses}
		}
		calls = append(calls, in)
	}
	return calls
}

func showCall(method string) func(probe.Call) string {
	return func(in probe.Call) string {
		text := lang.Text("{method}({seat:d}, {card}, {other}) on the floor {floor}", method, in.Seat, in.Card, in.Other, in.Floor)
		if in.Stack.Made {
			text += "\n" + lang.Text("with the stack {stack:+v}", in.Stack)
		}
		return text
	}
}

func showOutcome(o probe.Outcome) string {
	text := lang.Text("kind {kind:q}, seat {seat:d}, cards {cards}", o.Event.Kind, o.Event.Seat, o.Event.Cards)
	if o.Changed {
		return lang.Text("{event}, and the table was changed", text)
	}
	return text
}
