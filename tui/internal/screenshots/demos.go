package main

import (
	"hanpan/internal/app/demo"
	"hanpan/internal/lang"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/talk"
)

func demoShots() []shot {
	return []shot{
		{"demo", demoShot("08-decks", "Sum([]int{4, 7, 10})", "", table.Right, table.Right, table.Right, table.Right, table.Right)},
		{"demo-slide", demoShot("09-shuffle", "", "", table.PageDown)},
		{"demo-mistake", demoShot("09-shuffle", "", "any-position")},
	}
}

// demoShot starts a demo, waits for its code to run, and presses keys.
func demoShot(lesson, code, mistake string, keys ...string) func(screentest.T, screentest.Options) *screentest.Session {
	return func(t screentest.T, o screentest.Options) *screentest.Session {
		s := screentest.Start(t, o, func(app *shell.App) error {
			talk.Open(app, &demo.Runner{Seed: demo.DefaultSeed}, app.Course.ByID(lesson), code, mistake)
			return nil
		})
		s.AwaitEnd(lang.Text("Running…"))
		s.Press(keys...)
		return s
	}
}
