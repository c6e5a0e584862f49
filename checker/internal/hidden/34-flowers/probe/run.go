package probe

import (
	"fmt"
	"strconv"

	"hanpan/checker/internal/probekit"
	flowers "hanpan/solutions/34-flowers"
)

// Run lists the cards by month, and lets the player turn a set's bits on and off.
func Run(env probekit.Env) error {
	if !flowersReady(env) {
		return nil
	}
	env.Say("Month  Cards, with their ids")
	for month := 1; month <= 12; month++ {
		env.Say("{month:5d}{cards}", month, withIDs(flowers.OfMonth(month)))
	}
	env.Say("bonus{cards}", withIDs(flowers.Bonuses))
	var s flowers.Set
	showBits(env, s)
	for answer := range env.Answers("\nType an id to put its card in or take it out, or q: ") {
		id, err := strconv.Atoi(answer)
		if err != nil || id < 0 || id >= flowers.DeckSize {
			env.Say("An id is a number from 0 to {last}, as in the table.", flowers.DeckSize-1)
			continue
		}
		if c := flowers.Card(id); s.Has(c) {
			s = s.Without(c)
			env.Say("{card} (month {month}) goes out.", c, c.Month())
		} else {
			s = s.With(c)
			env.Say("{card} (month {month}) comes in.", c, c.Month())
		}
		showBits(env, s)
	}
	return nil
}

func flowersReady(env probekit.Env) bool {
	return probekit.Ready(env, 1, "Card(8).Month()", flowers.Card(8).Month(), 3) &&
		probekit.Ready(env, 2, "Set(0b100).Has(2)", flowers.Set(0b100).Has(2), true) &&
		probekit.Ready(env, 2, "Set(0).With(2), as a number", uint64(flowers.Set(0).With(2)), 4) &&
		probekit.Ready(env, 2, "Set(0b100).Without(2), as a number", uint64(flowers.Set(0b100).Without(2)), 0) &&
		probekit.Ready(env, 3, "OfMonth(1)", flowers.OfMonth(1), 0b1111) &&
		probekit.Ready(env, 4, "Deck.Len()", flowers.Deck.Len(), 50) &&
		probekit.Ready(env, 4, "Bonuses.PiWorth()", flowers.Bonuses.PiWorth(), 5)
}

func withIDs(s flowers.Set) (text string) {
	for c := range s.All() {
		text += fmt.Sprintf("  %4v=%-2d", c, int(c))
	}
	return text
}

// showBits prints the set as Go writes numbers, with bit 0 on the right.
func showBits(env probekit.Env, s flowers.Set) {
	months, bits := "", fmt.Sprintf("%02b", uint64(s)>>48)
	for month := 12; month >= 1; month-- {
		months += fmt.Sprintf("%5d", month)
		bits += fmt.Sprintf(" %04b", uint64(s)>>(4*(month-1))&0b1111)
	}
	env.Say("\nmonth  B{months}\nbits  {bits}\ncards {set}\nLen is {len}, and PiWorth is {piWorth}.", months, bits, s, s.Len(), s.PiWorth())
}
