package stepper

import (
	"slices"
	"strings"

	"hanpan/internal/app/steps"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/tui/internal/shell"
)

// narrowestValues is the width at which a variable may have to be folded.
const narrowestValues = 36

// View is a place in a trace that has steps. Any screen can draw it.
type View struct {
	app        *shell.App
	trace      *trace.Trace
	sources    map[string][]md.Line
	concurrent bool
	// valueRows is about the most that any step's variables take, so that the code can have the rest and hold still.
	valueRows int

	at int
	// asTable shows the loop's turns in place of the variables.
	asTable bool
	// page is which of the variables' is shown, or -1 for the one with the first change.
	page, drawnPage int
}

// NewView starts at the first step.
func NewView(app *shell.App, t *trace.Trace) *View {
	s := &View{app: app, trace: t, sources: steps.Sources(t), concurrent: t.IsConcurrent(), page: -1}
	for _, step := range t.Steps {
		rows := 1 + strings.Count(step.Returned, "\n")
		for _, v := range step.Vars {
			rows += 1 + strings.Count(v.Value, "\n") + len(v.Name+v.Value)/narrowestValues + 2*len(v.Shares)
		}
		s.valueRows = max(s.valueRows, rows)
	}
	return s
}

// At returns the index of the step.
func (s *View) At() int { return s.at }

// MoveTo goes to a step, or as near to it as there is one.
func (s *View) MoveTo(at int) { s.at, s.page = min(max(at, 0), len(s.trace.Steps)-1), -1 }

// Over goes to the next step of the same call.
func (s *View) Over() { s.MoveTo(s.trace.Over(s.at)) }

// Out goes past the innermost loop, or else past the call.
func (s *View) Out() { s.MoveTo(s.trace.Out(s.at)) }

// MoreVariables shows the next of those that do not fit.
func (s *View) MoreVariables() { s.page = s.drawnPage + 1 }

// SwitchTable changes between the variables and the turns of the nearest loop.
func (s *View) SwitchTable() {
	if !s.asTable && s.trace.LoopNear(s.at) < 0 {
		s.app.Alert("No loop", "No loop takes a turn in this trace.")
		return
	}
	s.asTable = !s.asTable
}

// loop returns the table to show, and the turn that the present step is in or after, or -1.
func (s *View) loop() (loop trace.Table, turn int) {
	loop = s.trace.Table(s.trace.LoopNear(s.at))
	if later := slices.IndexFunc(loop.Turns, func(t trace.Turn) bool { return t.Step > s.at }); later >= 0 {
		return loop, later - 1
	}
	return loop, len(loop.Turns) - 1
}

func (s *View) turn(by int) {
	if loop, turn := s.loop(); len(loop.Turns) > 0 {
		s.MoveTo(loop.Turns[min(max(turn+by, 0), len(loop.Turns)-1)].Step)
	}
}
