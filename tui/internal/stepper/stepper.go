// Package stepper is the launcher's screen for stepping through a trace.
package stepper

import (
	"context"
	"strings"

	"hanpan/internal/app/steps"
	"hanpan/internal/app/verdict"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// stepper is the screen.
type stepper struct {
	shell.Job
	app *shell.App
	// trace is nil while it is being made, and view also if it has no steps.
	trace *trace.Trace
	view  *View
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
	if s.trace = t; len(t.Steps) > 0 {
		s.view = NewView(s.app, t)
	}
}

// Keys implements shell.Screen.
func (s *stepper) Keys() []table.Key {
	leave := []table.Key{{Name: table.Esc, Do: s.app.Pop}, {Name: "q", Do: s.app.Pop}}
	if s.trace == nil {
		return append(leave, table.Key{Name: table.Enter, Help: "back", Do: s.app.Pop})
	} else if s.view == nil {
		return append(leave, table.Key{Name: table.Enter, Help: "back", Do: s.app.Pop}, table.Key{Name: table.PageUp, Do: s.app.Pop}, table.Key{Name: table.PageDown, Do: s.app.Pop})
	}
	t, v := s.trace, s.view
	by := func(count int) func() { return func() { v.MoveTo(v.at + count) } }
	down, up := v.Over, func() { v.MoveTo(t.BackOver(v.at)) }
	var vertical, other lang.Message = "over calls", "loop table"
	if v.asTable {
		down, up = func() { v.turn(1) }, func() { v.turn(-1) }
		vertical, other = "turn{#of a loop}", "variables"
	}
	return append(leave,
		table.Key{Name: table.Left, Help: "step", Do: by(-1)},
		table.Key{Name: table.Right, Help: "step", Do: by(1)},
		table.Key{Name: table.Up, Help: vertical, Do: up},
		table.Key{Name: table.Down, Help: vertical, Do: down},
		table.Key{Name: "o", Help: "out{#of a call}", Do: v.Out},
		table.Key{Name: "t", Help: other, Do: v.SwitchTable},
		table.Key{Name: table.Home, Help: "ends", Do: by(-len(t.Steps))},
		table.Key{Name: table.End, Help: "ends", Do: by(len(t.Steps))},
		table.Key{Name: "a", Help: "all{#steps}", Do: s.showAll},
		table.Key{Name: table.Tab, Do: v.MoreVariables},
		table.Key{Name: table.Space, Do: by(1)},
		table.Key{Name: table.Enter, Do: by(1)},
		table.Key{Name: table.PageDown, Do: by(1)},
		table.Key{Name: table.PageUp, Do: by(-1)},
		table.Key{Name: shell.WheelDown, Do: by(1)},
		table.Key{Name: shell.WheelUp, Do: by(-1)})
}

func (s *stepper) showAll() {
	s.app.ShowLines(lang.Text("Trace"), lang.Text("every step"), func(width int) []md.Line { return steps.Plain(s.trace, width) })
}

// Draw implements shell.Screen.
func (s *stepper) Draw(c paint.Canvas) {
	c.Fill(c.Theme.Panel)
	back := []table.Key{{Name: table.Esc, Help: "back", Do: s.app.Pop}}
	if s.view == nil {
		shell.TitleBar(c, lang.Text("Trace"), "", back)
		drawLines(c.Sub(1, 2, c.W-2, c.H-2), s.withoutSteps(c.W-2))
		return
	}
	shell.TitleBar(c, lang.Text("Trace"), lang.Text("{lesson} · step {step} of {steps}", s.trace.Lesson, s.view.at+1, len(s.trace.Steps)), back)
	summary := s.summary(c.W - 2)
	drawLines(c.Sub(1, 1, c.W-2, len(summary)), summary)
	s.view.Draw(c.Sub(0, 1+len(summary), c.W, c.H-1-len(summary)))
}

func (s *stepper) withoutSteps(width int) []md.Line {
	switch {
	case s.trace == nil:
		return []md.Line{{{Text: lang.Text("Running your code…"), Style: md.Faint}}}
	case s.trace.Failure != "":
		return verdict.Message(s.trace.Failure, width)
	}
	return append([]md.Line{{{Text: lang.Text("This runs none of the code that you write in this lesson.")}}, nil}, steps.Plain(s.trace, width)...)
}

// summary gives the call, its result and the one that is wanted a line each.
func (s *stepper) summary(width int) (lines []md.Line) {
	call, got, want := steps.Summary(s.trace)
	for _, part := range [][]md.Line{call, got, want} {
		if line := OneLine(part); len(line) == 1 && line[0].Style == md.Bad {
			lines = append(lines, line.Cut(2*width-20).Wrap(width)...)
		} else if line != nil {
			lines = append(lines, line.Cut(width))
		}
	}
	return lines
}

// OneLine joins lines, with a mark where each ended.
func OneLine(lines []md.Line) (line md.Line) {
	for i, next := range lines {
		if i > 0 {
			next = md.Line{{Text: " ¶ ", Style: md.Faint}, {Text: strings.TrimSpace(next.String())}}
		}
		line = append(line, next...)
	}
	return line
}
