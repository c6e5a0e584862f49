// Package stepper is the launcher's screen for stepping through a trace.
package stepper

import (
	"context"
	"slices"

	"hanpan/internal/app/steps"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// stepper is the screen.
type stepper struct {
	shell.Job
	app *shell.App
	// trace is nil while it is being made.
	trace      *trace.Trace
	sources    map[string][]md.Line
	concurrent bool

	at int
	// asTable shows the loop's turns in place of the variables.
	asTable bool
	// page is which of the variables' is shown, or -1 for the one with the first change.
	page, drawnPage int
}

// Show opens a trace.
func Show(app *shell.App, t *trace.Trace) {
	s := &stepper{app: app}
	s.set(t)
	app.Push(s)
}

// Open opens the screen at once, and shows the trace when it has been made.
func Open(app *shell.App, run func(context.Context) (*trace.Trace, error)) {
	s := &stepper{app: app}
	app.Push(s)
	s.Start(app, func(ctx context.Context) func() {
		t, err := run(ctx)
		if err != nil {
			t = &trace.Trace{Failure: err.Error()}
		}
		return func() { s.set(t) }
	})
}

func (s *stepper) set(t *trace.Trace) {
	s.trace, s.sources, s.concurrent, s.page = t, steps.Sources(t), t.IsConcurrent(), -1
}

func (s *stepper) hasSteps() bool { return s.trace != nil && len(s.trace.Steps) > 0 }

func (s *stepper) move(to func(at int) int) func() {
	return func() { s.at, s.page = min(max(to(s.at), 0), len(s.trace.Steps)-1), -1 }
}

func (s *stepper) by(count int) func() { return s.move(func(at int) int { return at + count }) }

// Keys implements shell.Screen.
func (s *stepper) Keys() []table.Key {
	leave := []table.Key{{Name: table.Esc, Do: s.app.Pop}, {Name: "q", Do: s.app.Pop}}
	if !s.hasSteps() {
		return append(leave, table.Key{Name: table.Enter, Help: "back", Do: s.app.Pop})
	}
	t := s.trace
	down, up, vertical, other := s.move(t.Over), s.move(t.BackOver), "over calls", "loop table"
	if s.asTable {
		down, up, vertical, other = s.turn(1), s.turn(-1), "turn", "variables"
	}
	return append(leave,
		table.Key{Name: table.Left, Help: "step", Do: s.by(-1)},
		table.Key{Name: table.Right, Help: "step", Do: s.by(1)},
		table.Key{Name: table.Up, Help: vertical, Do: up},
		table.Key{Name: table.Down, Help: vertical, Do: down},
		table.Key{Name: "o", Help: "out", Do: s.move(t.Out)},
		table.Key{Name: "t", Help: other, Do: s.switchTable},
		table.Key{Name: table.Home, Help: "ends", Do: s.by(-len(t.Steps))},
		table.Key{Name: table.End, Help: "ends", Do: s.by(len(t.Steps))},
		table.Key{Name: "a", Help: "all", Do: s.showAll},
		table.Key{Name: table.Tab, Do: func() { s.page = s.drawnPage + 1 }},
		table.Key{Name: table.Space, Do: s.by(1)},
		table.Key{Name: table.Enter, Do: s.by(1)},
		table.Key{Name: table.PageDown, Do: s.by(1)},
		table.Key{Name: table.PageUp, Do: s.by(-1)},
		table.Key{Name: shell.WheelDown, Do: s.by(1)},
		table.Key{Name: shell.WheelUp, Do: s.by(-1)})
}

func (s *stepper) switchTable() {
	if !s.asTable && s.trace.LoopNear(s.at) < 0 {
		s.app.Alert("No loop", "No loop takes a turn in this trace.")
		return
	}
	s.asTable = !s.asTable
}

// loop returns the table to show, and the turn that the present step is in or after, or -1.
func (s *stepper) loop() (loop trace.Table, turn int) {
	loop = s.trace.Table(s.trace.LoopNear(s.at))
	if later := slices.IndexFunc(loop.Turns, func(t trace.Turn) bool { return t.Step > s.at }); later >= 0 {
		return loop, later - 1
	}
	return loop, len(loop.Turns) - 1
}

func (s *stepper) turn(by int) func() {
	return s.move(func(at int) int {
		if loop, turn := s.loop(); len(loop.Turns) > 0 {
			return loop.Turns[min(max(turn+by, 0), len(loop.Turns)-1)].Step
		}
		return at
	})
}

func (s *stepper) showAll() {
	s.app.ShowLines("Trace", "every step", func(width int) []md.Line { return steps.Plain(s.trace, width) })
}
