package main

import (
	"hanpan/internal/app/demo"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/talk"
)

func demoShots() []shot {
	return []shot{
		{"demo", demoShot("08-decks", "Sum([]int{4, 7, 10})", "", "step 1 of", table.Right, table.Right, table.Right, table.Right, table.Right)},
		{"demo-slide", demoShot("09-shuffle", "", "", "Slide 1", table.PageDown)},
		{"demo-mistake", demoShot("09-shuffle", "", "any-position", "Predict")},
	}
}

// demoShot starts a demo, waits for a text, and presses keys.
func demoShot(lesson, code, mistake, ready string, keys ...string) func(screentest.T, screentest.Options) *screentest.Session {
	return func(t screentest.T, o screentest.Options) *screentest.Session {
		s := screentest.Start(t, o, func(app *shell.App) error {
			talk.Open(app, &demo.Runner{Seed: demo.DefaultSeed}, app.Course.ByID(lesson), code, mistake)
			return nil
		})
		s.Await(ready)
		s.Press(keys...)
		return s
	}
}
