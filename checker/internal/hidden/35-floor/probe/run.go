package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	floor "hanpan/solutions/35-floor"
)

// Run moves a small pile to the floor a card at a time, and then pops it once too often.
func Run(env probekit.Env) error {
	const cards = 6
	env.Say("Pop moves a card from the end of the pile to the floor. Keep lists\nthe full slots, and ByMonth groups their cards. All three are your\ncode: where a line does not fit that, there is a bug left to mend.")
	// With so few months, some cards are sure to share one.
	const firstOfSeptember = 32
	var pile []flowers.Card
	for _, n := range env.Rand.Perm(flowers.DeckSize - firstOfSeptember)[:cards] {
		pile = append(pile, flowers.Card(firstOfSeptember+n))
	}
	slots := make([]floor.Slot, cards+1)
	showFloor(env, pile, slots)
	for i := range slots {
		if _, more := env.Ask("\nEnter pops a card, q quits: "); !more {
			return nil
		}
		wasEmpty := len(pile) == 0
		card, ok := floor.Pop(&pile)
		if wasEmpty {
			env.Say("Pop on the empty pile gives card {id} and {ok}.", int(card), ok)
		} else {
			env.Say("Pop gives {card} and {ok}.", card, ok)
		}
		if ok {
			slots[i] = floor.Holding(card)
		}
		showFloor(env, pile, slots)
	}
	env.Say("\nThat was {pops} pops of a pile of {cards}, so the last slot should be empty.", len(slots), cards)
	return nil
}

func showFloor(env probekit.Env, pile []flowers.Card, slots []floor.Slot) {
	groups := ""
	for i, group := range floor.ByMonth(slots) {
		if group != 0 {
			groups += fmt.Sprintf(" %d:[%v]", i+1, group)
		}
	}
	if groups == "" {
		groups = " " + lang.Text("no cards")
	}
	full := floor.Keep(slots, func(s floor.Slot) bool { return s.Full })
	env.Say("\n  pile     {pile}\n  slots    {slots}\n  Keep     {full}\n  ByMonth {groups}", pile, slots, full, groups)
}
