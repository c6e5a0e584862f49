// Package trace holds what a call did, step by step, and finds the way about in that.
package trace

import "strings"

// MostSteps is where a trace is cut off.
const MostSteps = 2000

// TypedFile is the File of a step in code that was typed, or is an example.
const TypedFile = "(typed)"

// Trace is one run of some code.
type Trace struct {
	Lesson string
	// Call is what was run.
	Call string
	// Result is what it gave, if it came to its end.
	Result string
	// Want is what a check wanted in its place, and Why the rule behind that. Either may be empty.
	Want, Why string
	// Failure tells of a compile error, a panic or a run that did not end.
	Failure string
	// Printed is all that the code printed.
	Printed string
	// Values are those that typed code asked for. Result is the last.
	Values []Value
	Steps  []Step
	// Cut is set if there were more steps than these.
	Cut bool
	// Sources holds the text of each File.
	Sources map[string]string
	// Got is the result as a check that it fails tells it, such as the counts of many shuffles. It may be empty.
	Got string
	// MayBeText is set if the Failure is of a name which may be text that has lost its quotes.
	MayBeText bool
}

// Value is that of an expression.
type Value struct {
	Text string
	// Claimed is what an example says that it is, or "".
	Claimed string
	// Printed is how many bytes had been printed before it.
	Printed int
}

// Event is what a step is.
type Event int

const (
	// Runs comes before a line runs.
	Runs Event = iota
	// Enters starts a call.
	Enters
	// Turns comes before a turn of a loop, or before the test that may start one.
	Turns
	// Returns ends a call that has results.
	Returns
	// Panics is the last step of a call that panics.
	Panics
	// Declares is the one step of a call that only reads a declaration.
	Declares
)

// Step is the state of one call at one moment.
type Step struct {
	Event Event
	File  string
	Line  int
	Func  string
	Vars  []Var
	// Returned is what a step that Returns gives.
	Returned string
	// Call tells one call from another. Caller is the step that made it, or -1.
	Call, Caller int
	// Goroutine counts from 1.
	Goroutine int
	// Loops are those of the function that are under way, the innermost last.
	Loops []Loop
	// Printed is how many bytes have been printed.
	Printed int
}

// Loop is one in the source.
type Loop struct{ ID, Line int }

// Var is a variable in scope.
type Var struct {
	Name string
	// Value has CardStart and CardEnd around each card.
	Value string
	// Changed is set if it is new, or was different at the call's step before.
	Changed bool
	// OfLoop is set if the step Turns, and the loop's first line declares it.
	OfLoop bool
	// Shares says what it has in common with other variables.
	Shares []string
}

// The marks around a card's name. No text of a student's has them, as that is quoted.
const CardStart, CardEnd = "\ue000", "\ue001"

var unmarked = strings.NewReplacer("♠"+CardEnd, "S", "♣"+CardEnd, "C", "♥"+CardEnd, "H", "♦"+CardEnd, "D", CardStart, "", CardEnd, "")

// Plain returns a value with its cards as the lessons write them.
func Plain(value string) string { return strings.TrimSuffix(unmarked.Replace(value), "\n") }

// Value returns a variable's value.
func (s Step) Value(name string) (value string, ok bool) {
	for _, v := range s.Vars {
		if v.Name == name {
			return v.Value, true
		}
	}
	return "", false
}
