// Given: what a move can cause, and how it is told.

package seotda

import (
	"fmt"
	"strings"

	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
)

// EventKind says what happened, and so which fields of an Event are set.
type EventKind int

// The kinds of event.
const (
	Began       EventKind = iota // hand Number: the antes made a pot of Chips, and the first cards are out
	DealtAgain                   // new first cards are out, for the same pot of Chips
	DealtSecond                  // the second cards are out, with Chips in the pot
	Acted                        // Seat made Action, and paid Chips
	Showed                       // Seat turned up Hand
	Replayed                     // Power forced a replay
	Tied                         // Seats share the top score
	Won                          // Seat took the pot of Chips, by Power if one decided
	Left                         // Seat cannot ante any more
)

// Event is something that the whole table sees.
type Event struct {
	Kind                EventKind
	Number, Seat, Chips int
	Seats               []int
	Action              betting.Action
	Hand                showdown.Hand
	Power               showdown.Power
}

// Names returns a name for every seat. The player has seat 0.
func Names() []string { return []string{"You", "Minji", "Junho", "Sora", "Taeyang"} }

// Tell returns the event as a line of text, with the given names for the seats.
func (e Event) Tell(names []string) string {
	name := names[e.Seat]
	switch e.Kind {
	case Began:
		return fmt.Sprintf("Hand %d. The antes make a pot of %d.", e.Number, e.Chips)
	case DealtAgain:
		return fmt.Sprintf("New cards, for the same pot of %d.", e.Chips)
	case DealtSecond:
		return fmt.Sprintf("Second card. The pot is %d.", e.Chips)
	case Acted:
		if e.Chips == 0 {
			return fmt.Sprintf("%s: %s", name, e.Action)
		}
		return fmt.Sprintf("%s: %s %d", name, e.Action, e.Chips)
	case Showed:
		return fmt.Sprintf("%s showed %v: %s", name, e.Hand, showdown.Name(e.Hand))
	case Replayed:
		return fmt.Sprintf("A replay, forced by %s.", e.Power)
	case Tied:
		var tied []string
		for _, seat := range e.Seats {
			tied = append(tied, names[seat])
		}
		return fmt.Sprintf("A tie: %s play again.", strings.Join(tied, " and "))
	case Won:
		if e.Power != showdown.NoPower {
			return fmt.Sprintf("%s won %d by %s!", name, e.Chips, e.Power)
		}
		return fmt.Sprintf("%s won %d.", name, e.Chips)
	}
	return name + " cannot ante, and left the table."
}
