package matgo

import (
	"slices"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	matgo "hanpan/solutions/40-matgo"
)

// Completed returns the calls for the sets that an event's cards complete,
// given what its seat has captured with them.
func Completed(e matgo.Event, captured flowers.Set) []Call {
	var calls []Call
	for _, set := range namedSets {
		if e.Cards&set.cards != 0 && captured&set.cards == set.cards {
			calls = append(calls, set.call)
		}
	}
	return calls
}

// Entry is a turn, or a bonus card played before one, as both seats saw it.
type Entry struct {
	Seat dealing.Seat
	// Blank is true if a blank was spent in place of a card.
	Blank                        bool
	Played, Flipped, Took, Stole flowers.Set
	Calls                        []Call
}

// Log is the entries of a round, the oldest first.
type Log []Entry

// With returns the log with an event in it, and leaves l as it is. captured
// is what the event's seat has captured once the event is over.
func (l Log) With(e matgo.Event, captured flowers.Set) Log {
	l = slices.Clone(l)
	begins := e.Kind == matgo.Played || e.Kind == matgo.Shook || e.Kind == matgo.SpentBlank
	// A shake is followed by its own card.
	if len(l) == 0 || l[len(l)-1].Seat != e.Seat || begins && l[len(l)-1].Played != 0 {
		l = append(l, Entry{Seat: e.Seat})
	}
	entry := &l[len(l)-1]
	switch e.Kind {
	case matgo.Played:
		entry.Played = e.Cards
	case matgo.SpentBlank:
		entry.Blank = true
	case matgo.Flipped:
		entry.Flipped |= e.Cards
	case capture.Stole:
		entry.Stole |= e.Cards
	default:
		entry.Took |= e.Cards & captured
	}
	if call, ok := CallOf(e); ok {
		entry.Calls = append(slices.Clip(entry.Calls), call)
	}
	entry.Calls = append(slices.Clip(entry.Calls), Completed(e, captured)...)
	return l
}

// Words tells the entry in sentences, given its seat's name.
func (e Entry) Words(name string) string {
	var move string
	switch {
	case e.Flipped == 0 && e.Blank:
		move = lang.Text("{name} spent a blank.", name)
	case e.Flipped == 0 && e.Played == 0:
		move = lang.Text("{name} showed three cards.", name)
	case e.Flipped == 0:
		move = lang.Text("{name} played {cards}.", name, games.Hwatu(e.Played))
	case e.Blank && e.Took == 0:
		move = lang.Text("{name} spent a blank and flipped {flipped}.", name, games.Hwatu(e.Flipped))
	case e.Blank:
		move = lang.Text("{name} spent a blank, flipped {flipped} and took {taken}.", name, games.Hwatu(e.Flipped), games.Hwatu(e.Took))
	case e.Took == 0:
		move = lang.Text("{name} played {played} and flipped {flipped}.", name, games.Hwatu(e.Played), games.Hwatu(e.Flipped))
	default:
		move = lang.Text("{name} played {played}, flipped {flipped} and took {taken}.", name, games.Hwatu(e.Played), games.Hwatu(e.Flipped), games.Hwatu(e.Took))
	}
	return strings.Join(append([]string{move}, e.Remarks()...), " ")
}

// Remarks returns the entry's calls and its theft, in words.
func (e Entry) Remarks() []string {
	var remarks []string
	for _, call := range e.Calls {
		remarks = append(remarks, call.String())
	}
	if e.Stole != 0 {
		remarks = append(remarks, lang.Text("Stole {cards}.", games.Hwatu(e.Stole)))
	}
	return remarks
}

// LastTurn tells the latest entries of one seat: its bonus cards and its turn.
func (l Log) LastTurn(names [2]string) string {
	var sentences []string
	for _, e := range slices.Backward(l) {
		if e.Seat != l[len(l)-1].Seat {
			break
		}
		sentences = slices.Insert(sentences, 0, e.Words(names[e.Seat]))
	}
	return strings.Join(sentences, " ")
}
