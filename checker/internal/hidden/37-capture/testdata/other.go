// A second right answer: lookups, early returns and a sort by price.
package capture

import (
	"slices"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

func (t *Table) Alone(seat dealing.Seat, card, pick flowers.Card) Event {
	month := flowers.OfMonth(card.Month())
	n := (t.Floor & month).Len()
	if n == 3 {
		stack := t.Stacks[card/4]
		if stack == (Stack{true, seat, stack.Buried}) {
			return Event{Jappeok, seat, month | stack.Buried}
		}
		return Event{TookStack, seat, month | stack.Buried}
	}
	if n == 0 {
		return Event{Laid, seat, flowers.SetOf(card)}
	}
	if n == 1 {
		pick = t.Matches(card).First()
	}
	return Event{Took, seat, flowers.SetOf(card, pick)}
}

func (t *Table) Together(seat dealing.Seat, played, flipped flowers.Card) Event {
	cards := t.Matches(flipped) | flowers.SetOf(played, flipped)
	return Event{map[int]Kind{2: Jjok, 3: Ppeok, 4: Ttadak}[cards.Len()], seat, cards}
}

func Owed(kind Kind) int {
	return map[Kind]int{Jappeok: 2, TookStack: 1, Jjok: 1, Ttadak: 1, Sseul: 1, Bombed: 1}[kind]
}

func Cheapest(captured flowers.Set, owed int) (paid flowers.Set) {
	price := func(c flowers.Card) int { return flowers.SetOf(c).PiWorth() }
	pis := slices.SortedStableFunc((captured & flowers.Pis).All(), func(a, b flowers.Card) int { return price(a) - price(b) })
	for ; owed > 0 && len(pis) > 0; pis = pis[1:] {
		paid, owed = paid.With(pis[0]), owed-price(pis[0])
	}
	return paid
}
