package seotda

import (
	"strings"

	seotda "hanpan/solutions/25-seotda"
)

// recapLines is how much of a hand's story is told to the person who gets the keyboard.
const recapLines = 3

func (t *full) isBot(seat int) bool {
	if t.env.Demo {
		return !t.env.Took(seat)
	}
	return seat >= t.people
}

// own returns the seat that is drawn nearest: the person's, or of two people's the one that last had the turn.
func (t *full) own() int {
	if seat, ok := t.env.Taken(); ok {
		return seat
	}
	if turn := t.onTurn(); turn >= 0 && turn < t.people {
		return turn
	}
	return t.lastPerson
}

// seesOwn reports whether that seat's cards lie face up. Two people see theirs only on their own turn.
func (t *full) seesOwn() bool { return t.people < 2 || t.onTurn() == t.own() }

// Seats implements table.Seater.
func (t *full) Seats() []string { return t.names[:len(t.scene.seats)] }

// Viewer implements table.Sharer.
func (t *full) Viewer() (name, recap string) {
	if t.people < 2 || !t.seesOwn() {
		return "", ""
	}
	return t.names[t.own()], strings.Join(t.scene.log[max(len(t.scene.log)-recapLines, 0):], "\n")
}

// InProgress implements table.Keeper.
func (t *full) InProgress() bool { return t.changed && !t.over() }

// over reports whether the match has nothing more for the people.
func (t *full) over() bool { return t.game.IsOverFor(t.people) }

// onTurn returns the seat that the table is waiting for, or -1.
func (t *full) onTurn() int {
	if len(t.untold) > 0 || t.game.Phase() != seotda.Betting {
		return -1
	}
	return t.game.Turn()
}
