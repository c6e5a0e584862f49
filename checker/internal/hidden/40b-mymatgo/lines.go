package mymatgo

import (
	"slices"
	"strings"

	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
)

// happenings are the labels of the lines that must each be due. A program may
// repeat the others, which show the table or whose turn it is.
var happenings = []string{"Step", "Shook", "Played", "Flipped", "Picked", "Said", "Ending", "Winner", "Loser pays"}

var capturedLabels = [2]string{you: "Captured by you", computer: "Captured by computer"}

const sideLabel = "Side payment"

var seatNames = [2]string{you: "you", computer: "computer"}

// reader reads the labelled lines of a session, as far as a stage knows them.
type reader struct {
	*referee.Session
	stage stage
}

// upcoming passes over repeated lines, and returns the next line that has
// one of the labels or tells of a happening. That line stays unread.
func (r reader) upcoming(labels ...string) (referee.Line, bool) {
	labels = slices.Concat(labels, happenings)
	if r.stage >= ppeokStage {
		labels = append(labels, sideLabel)
	}
	return r.Peek(labels...)
}

// due is upcoming for a line that must come next, with one of the labels.
func (r reader) due(rule lang.Message, labels ...string) referee.Line {
	line, ok := r.upcoming(labels...)
	if !ok {
		return r.Expect(labels[0], rule)
	}
	if !slices.Contains(labels, line.Label) {
		line.Fail("{rule} So a line that starts with {label:q} is due here, and not this one.", rule, labels[0]+":")
	}
	return line
}

// read is due, and reads the line.
func (r reader) read(label string, rule lang.Message) referee.Line {
	r.due(rule, label)
	return r.Expect(label, rule)
}

// words reads a line that must say this.
func (r reader) words(label, want string, rule lang.Message) {
	if line := r.read(label, rule); !line.Is(want) {
		line.Fail("{rule} This line should be {line:q}.", rule, label+": "+want)
	}
}

// quiet fails if anything has happened since the last line that was read.
func (r reader) quiet(rule lang.Message) {
	if line, ok := r.upcoming(); ok {
		line.Fail("{rule} So this line is not due.", rule)
	}
}

// shown is a line of cards.
type shown struct {
	referee.Line
	cards flowers.Set
}

func (r reader) cards(label string, rule lang.Message) shown {
	return cardsOf(r.read(label, rule))
}

func cardsOf(line referee.Line) shown {
	sets, err := flowers.Parse(strings.Join(line.Words(), " "))
	if err != nil {
		line.Fail("After the colon come the names of cards, as a Set prints them, or none. But {err}.", err)
	}
	return shown{line, sets[0]}
}

// are compares by name, as a month's two single pi look alike.
func (s shown) are(cards flowers.Set) bool { return s.cards.String() == cards.String() }

func (s shown) mustBe(want flowers.Set, rule lang.Message) {
	if !s.are(want) {
		s.Fail("{rule} This line should show {want}.", rule, want)
	}
}

// table is the four lines that show the table.
type table struct {
	floor, hand shown
	captured    [2]shown
}

const (
	tableAfterDeal  lang.Message = "After step 9 and its Hand line, show the table: the lines Floor, Captured by you, Captured by computer and Hand, in that order."
	tableAfterBonus lang.Message = "After a bonus card from a hand, show the table: the lines Floor, Captured by you, Captured by computer and Hand, in that order."
	tableAfterTurn  lang.Message = "After a turn's flip, and its picks if any are due, show the table: the lines Floor, Captured by you, Captured by computer and Hand, in that order."
)

func (r reader) table(rule lang.Message) table {
	var t table
	t.floor = r.cards("Floor", rule)
	for seat, label := range capturedLabels {
		t.captured[seat] = r.cards(label, rule)
	}
	t.hand = r.cards("Hand", rule)
	return t
}
