// Package flowers holds the hidden tests of lesson 34.
package flowers

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/hidden/34-flowers/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	set := flowers.MustSet
	in := func(cards, card string) probe.SetAndCard {
		return probe.SetAndCard{Set: set(cards), Card: flowers.MustCard(card)}
	}
	method := func(name string) func(probe.SetAndCard) string {
		return func(in probe.SetAndCard) string {
			return lang.Text("{method}({card}) on the set {set}\n{card} is card {id:d}", name, in.Card, in.Set, in.Card)
		}
	}
	month := judge.Call(probe.Month, func(c flowers.Card) string { return lang.Text("Card({id:d}).Month(), which is {card}", c, c) })
	has := judge.Call(probe.Has, method("Has"))
	with := judge.Call(probe.With, method("With"))
	without := judge.Call(probe.Without, method("Without"))
	ofMonth := judge.Call(probe.OfMonth, func(m int) string { return fmt.Sprintf("OfMonth(%d)", m) })
	length := judge.Call(probe.Len, func(s flowers.Set) string { return lang.Text("Len() on the set {set}", s) })
	worth := judge.Call(probe.PiWorth, func(s flowers.Set) string { return lang.Text("PiWorth() on the set {set}", s) })

	return []judge.Check{
		month.Table(1, "month-table", "Months run from 1 to 12, and a bonus card has 0", []judge.Case[flowers.Card, int]{
			{In: 0, Want: 1, Why: "Ids start at 0, but months at 1."},
			{In: 3, Want: 1, Why: "Ids 0 to 3 are January."},
			{In: 4, Want: 2, Why: "February starts at id 4."},
			{In: 47, Want: 12, Why: "Id 47 is the last card of December."},
			{In: 48, Want: 0, Why: "A bonus card has no month."},
			{In: 49, Want: 0, Why: "A bonus card has no month."},
		}),
		month.Compare(1, "month-compare", "Every card has its month", func(*rand.Rand) []flowers.Card { return slices.Collect(flowers.Deck.All()) }),

		has.Compare(2, "has-compare", "Has looks at the card's own bit", setsAndCards),
		with.Table(2, "with-table", "With adds a card once", []judge.Case[probe.SetAndCard, flowers.Set]{
			{In: in("1G 3G", "2Y"), Want: set("1G 2Y 3G"), Why: "The other cards stay."},
			{In: in("1G 3G", "3G"), Want: set("1G 3G"), Why: "Adding a card that is there changes nothing."},
		}),
		without.Table(2, "without-table", "Without removes a card if it is there", []judge.Case[probe.SetAndCard, flowers.Set]{
			{In: in("1G 3G", "1G"), Want: set("3G"), Why: "The other cards stay."},
			{In: in("1G 3G", "2Y"), Want: set("1G 3G"), Why: "Removing a card that is not there changes nothing."},
		}),
		with.Compare(2, "with-compare", "With works for every card", setsAndCards),
		without.Compare(2, "without-compare", "Without works for every card", setsAndCards),

		ofMonth.Table(3, "of-month-table", "A month has four cards, and other numbers none", []judge.Case[int, flowers.Set]{
			{In: 1, Want: set("1G 1T 1P 1P"), Why: "January is bits 0 to 3."},
			{In: 12, Want: set("12G 12Y 12T 12S"), Why: "December is bits 44 to 47."},
			{In: 0, Why: "0 is not a month."},
			{In: 13, Why: "13 is not a month."},
			{In: -1, Why: "-1 is not a month."},
			{In: 14, Why: "14 is not a month."},
		}),
		ofMonth.Compare(3, "of-month-compare", "Every month has its cards", func(*rand.Rand) []int { return []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12} }),

		length.Compare(4, "length-compare", "Len counts each card once", sets),
		worth.Table(4, "worth-table", "Pi are worth one, two or three", []judge.Case[flowers.Set, int]{
			{In: set("1P"), Want: 1, Why: "A single pi is worth one."},
			{In: set("11S 12S"), Want: 4, Why: "A ssangpi is worth two."},
			{In: set("B2"), Want: 2, Why: "B2 is worth two."},
			{In: set("B3"), Want: 3, Why: "B3 is worth three."},
			{In: set("1G 1T 9Y"), Want: 0, Why: "Gwang, yeol and tti are not pi."},
			{In: flowers.Deck, Want: 31, Why: "The deck has 22 singles, three twos and one three."},
		}),
		worth.Compare(4, "worth-compare", "The pi of any set add up", sets),
	}
}

func sets(r *rand.Rand) []flowers.Set {
	sets := []flowers.Set{0, flowers.Deck}
	for c := range flowers.Deck.All() {
		sets = append(sets, flowers.SetOf(c), flowers.Set(r.Uint64())&flowers.Deck)
	}
	return sets
}

func setsAndCards(r *rand.Rand) []probe.SetAndCard {
	var inputs []probe.SetAndCard
	for c := range flowers.Deck.All() {
		some := flowers.Set(r.Uint64()) & flowers.Deck
		for _, s := range []flowers.Set{0, flowers.SetOf(c), some.With(c), some.Without(c)} {
			inputs = append(inputs, probe.SetAndCard{Set: s, Card: c})
		}
	}
	return inputs
}
