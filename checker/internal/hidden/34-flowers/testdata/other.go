// A second right answer: loops over the cards, where the solution uses masks.
package flowers

func (c Card) Month() int { return (int(c)>>2 + 1) % 13 }

func (s Set) Has(c Card) bool { return s>>c&1 == 1 }

func (s Set) With(c Card) Set {
	if s.Has(c) {
		return s
	}
	return s + SetOf(c)
}

func (s Set) Without(c Card) Set { return s.With(c) ^ SetOf(c) }

func OfMonth(month int) (cards Set) {
	for c := range Bonus2 {
		if c.Month() == month {
			cards = cards.With(c)
		}
	}
	return cards
}

func (s Set) Len() (n int) {
	for range s.All() {
		n++
	}
	return n
}

func (s Set) PiWorth() (worth int) {
	for c := range s.All() {
		worth += map[Kind]int{Pi: 1, Ssangpi: 2, Bonus: int(c) - 46}[c.Kind()]
	}
	return worth
}
