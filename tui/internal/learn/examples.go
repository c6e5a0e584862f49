package learn

import (
	"context"
	"slices"
	"strings"

	"hanpan/internal/app/steps"
	"hanpan/internal/app/verdict"
	"hanpan/internal/app/watch"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/stepper"
	"hanpan/tui/internal/table"
)

// examples is the screen on which the text's examples, or a call that is typed, run on the student's code.
type examples struct {
	shell.Job
	app     *shell.App
	watcher *watch.Watcher
	lesson  *course.Lesson
	all     []string
	at      int
	// typed, if set, is run in place of the example.
	typed         string
	code, outcome pane
}

// exampleInView returns the first example that a text's lines show from top on, or else the last.
func exampleInView(all []string, lines []md.Line, top int) int {
	at := 0
	for i, code := range all {
		first, _, _ := strings.Cut(strings.ReplaceAll(code, "\t", "    "), "\n")
		start := "    " + first[:min(len(first), 20)]
		at += max(0, slices.IndexFunc(lines[at:], func(line md.Line) bool { return strings.HasPrefix(line.String(), start) }))
		if at = min(at+strings.Count(code, "\n")+1, len(lines)); at > top {
			return i
		}
	}
	return len(all) - 1
}

func (s *learn) runExample() {
	e := &examples{app: s.app, watcher: s.watcher, lesson: s.state.Lesson, all: watch.Examples(s.state.Lesson)}
	if len(e.all) == 0 {
		e.ask(func() { s.app.Push(e) })
		return
	}
	e.at = exampleInView(e.all, s.text.lines, s.text.drawnTop)
	e.run()
	s.app.Push(e)
}

func (e *examples) shown() (code string, exact bool) {
	if e.typed != "" {
		return e.typed, false
	}
	return e.all[e.at], true
}

func (e *examples) run() {
	code, exact := e.shown()
	e.code = pane{layout: func(int) []md.Line { return md.Code(code) }}
	e.outcome = pane{layout: func(int) []md.Line { return []md.Line{{{Text: lang.Text("Running…"), Style: md.Faint}}} }}
	e.Start(e.app, func(ctx context.Context) func() {
		t, err := e.watcher.Try(ctx, e.lesson, code, exact)
		return func() {
			e.outcome = pane{layout: func(width int) []md.Line {
				if err != nil {
					return verdict.Paragraph(lang.Text("Sorry: {err}", err), md.Plain, width)
				}
				return steps.Outcome(t, width)
			}}
		}
	})
}

func (e *examples) turn(by int) func() {
	return func() {
		if len(e.all) > 0 {
			e.at, e.typed = (e.at+by+len(e.all))%len(e.all), ""
			e.run()
		}
	}
}

func (e *examples) ask(then func()) {
	e.app.Ask("A call, or statements with ; between them", e.typed, func(code string) error {
		if code == "" {
			return lang.Error("type some code")
		}
		e.typed = code
		e.run()
		then()
		return nil
	})
}

func (e *examples) step() {
	code, exact := e.shown()
	stepper.Open(e.app, func(ctx context.Context) (*trace.Trace, error) { return e.watcher.Trace(ctx, e.lesson, code, exact) })
}

// Keys implements shell.Screen.
func (e *examples) Keys() []table.Key {
	keys := append(e.outcome.clickerKeys(func(by int) { e.turn(by)() }), e.outcome.keys()...)
	return append(keys,
		table.Key{Name: table.Left, Help: "example", Do: e.turn(-1)},
		table.Key{Name: table.Right, Help: "example", Do: e.turn(1)},
		table.Key{Name: table.Enter, Help: "type a call", Do: func() { e.ask(func() {}) }},
		table.Key{Name: "t", Help: "trace", Do: e.step},
		table.Key{Name: "r", Help: "again", Do: e.run},
		table.Key{Name: table.Esc, Help: "back", Do: e.app.Pop},
		table.Key{Name: "8", Do: e.step},
		table.Key{Name: "9", Do: e.turn(1)},
		table.Key{Name: "x", Do: e.turn(1)},
		table.Key{Name: "q", Do: e.app.Pop})
}

// Draw implements shell.Screen.
func (e *examples) Draw(c paint.Canvas) {
	c.Fill(c.Theme.Panel)
	shell.TitleBar(c, lang.Text("Lesson {lesson}", e.lesson.Short()), lang.Text("on your own code"), nil)
	body, title := c.Sub(0, 1, c.W, c.H-1).Middle(120, c.H), lang.Text("Your call")
	if e.typed == "" {
		title = lang.Text("Example {example} of {examples}", e.at+1, len(e.all))
	}
	rows := min(len(e.code.linesAt(body.W-frameColumns))+2, body.H*2/3)
	e.code.draw(body.Sub(0, 0, body.W, rows), title, false)
	e.outcome.draw(body.Sub(0, rows, body.W, body.H-rows), lang.Text("What it does"), true)
}
