// Given: a whole turn, made out of Alone, Together, Owed and Cheapest.

package capture

import (
	flowers "hanpan/lessons/34-flowers"
	dealing "hanpan/lessons/36-dealing"
)

// Turn is what a seat has played and flipped.
type Turn struct {
	Rules dealing.Rules
	Seat  dealing.Seat
	// Last is true on the seat's tenth turn.
	Last bool
	// Played is one card, three for a bomb, or none for a blank.
	Played  flowers.Set
	Flipped flowers.Card
	// Aside holds the bonus cards that were flipped before Flipped.
	Aside flowers.Set
	// Picked holds the floor cards that the player has chosen so far.
	Picked flowers.Set
}

// sameMonth reports whether the flip is of the played card's month.
func (turn Turn) sameMonth() bool {
	return turn.Played&flowers.OfMonth(turn.Flipped.Month()) != 0
}

// Choice returns two floor cards that the player must still choose between,
// or no cards. Two single pi of a month are alike, and need no choice.
func (t *Table) Choice(turn Turn) flowers.Set {
	if turn.sameMonth() {
		return 0
	}
	for _, cards := range []flowers.Set{turn.Played, flowers.SetOf(turn.Flipped)} {
		if cards.Len() != 1 {
			continue
		}
		matches := t.Matches(cards.First())
		if matches.Len() == 2 && matches&turn.Picked == 0 && matches&^flowers.Singles != 0 {
			return matches
		}
	}
	return 0
}

// Resolve carries a turn out, and returns what happened in order.
func (t *Table) Resolve(turn Turn) []Event {
	events := make([]Event, 0, 4)
	do := func(e Event) {
		t.Apply(e)
		events = append(events, e)
	}

	played := turn.Played.First()
	switch {
	case turn.Played == 0:
		do(t.alone(turn, turn.Flipped))
	case turn.Played.Len() == 3:
		do(Event{Kind: Bombed, Seat: turn.Seat, Cards: turn.Played | t.Matches(played)})
		do(t.alone(turn, turn.Flipped))
	case !turn.sameMonth(), turn.Last && t.Matches(played).Len() == 1:
		// The last turn has no ppeok: the pair is taken, and the flip stays.
		do(t.alone(turn, played))
		do(t.alone(turn, turn.Flipped))
	default:
		e := t.Together(turn.Seat, played, turn.Flipped)
		if e.Kind == Ppeok {
			e.Cards |= turn.Aside
			do(e)
			return events
		}
		do(e)
	}

	if turn.Aside != 0 {
		do(Event{Kind: TookBonus, Seat: turn.Seat, Cards: turn.Aside})
	}
	if t.Floor == 0 && !turn.Last {
		do(Event{Kind: Sseul, Seat: turn.Seat})
	}
	return t.steal(turn, events)
}

// PlayBonus captures a bonus card from the hand, before the turn's own card
// is played. It returns what happened in order.
func (t *Table) PlayBonus(turn Turn, bonus flowers.Card) []Event {
	e := Event{Kind: TookBonus, Seat: turn.Seat, Cards: flowers.SetOf(bonus)}
	t.Apply(e)
	return t.steal(turn, []Event{e})
}

// alone calls Alone with the player's pick, or with the first match if there
// was nothing to choose.
func (t *Table) alone(turn Turn, card flowers.Card) Event {
	matches := t.Matches(card)
	if picked := matches & turn.Picked; picked != 0 {
		matches = picked
	}
	return t.Alone(turn.Seat, card, matches.First())
}

// steal collects what each event is owed, and adds the thefts to the events.
func (t *Table) steal(turn Turn, events []Event) []Event {
	if turn.Last {
		return events
	}
	collect := func(owed int) {
		if owed == 0 {
			return
		}
		if pi := Cheapest(t.Captured[turn.Seat.Other()], owed); pi != 0 {
			theft := Event{Kind: Stole, Seat: turn.Seat, Cards: pi}
			t.Apply(theft)
			events = append(events, theft)
		}
	}
	// range reads events once, so it does not visit the thefts that it adds.
	for _, e := range events {
		collect(Owed(e.Kind))
		if turn.Rules == dealing.Online {
			for range (e.Cards & flowers.Bonuses).Len() {
				collect(1)
			}
		}
	}
	return events
}
