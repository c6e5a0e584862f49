package main

import (
	"os"
	"path/filepath"
	"strings"

	"hanpan/checker"
	"hanpan/internal/app/watch"
	"hanpan/internal/builtin"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
	"hanpan/tui/internal/learn"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func learnShots() []shot {
	return []shot{{"learn", learnShot}, {"trace", traceShot}}
}

// learnShot has a mistake in the first lesson's last task, and a hint for it.
func learnShot(t screentest.T, o screentest.Options) *screentest.Session {
	return learnWithMistake(t, o, "01-sum", "Sum(a, b) - Sum(c, d)", "Sum(c, d) - Sum(a, b)", func(s *screentest.Session) {
		s.Press("1")
	})
}

// traceShot has the table of a loop that adds up a hand's indexes.
func traceShot(t screentest.T, o screentest.Options) *screentest.Session {
	o.W, o.H = 80, 24
	return learnWithMistake(t, o, "08-decks", "for _, card := range hand {\n\t\tsum", "for card := range hand {\n\t\tsum", func(s *screentest.Session) {
		s.Press("8")
		s.Await("►")
		for range 6 {
			s.Press(table.Right)
		}
		s.Press("t")
	})
}

// learnWithMistake opens Learn on a lesson's solution with one text replaced,
// and calls use while the course's folder exists.
func learnWithMistake(t screentest.T, o screentest.Options, lesson, right, wrong string, use func(*screentest.Session)) *screentest.Session {
	must := func(err error) {
		if err != nil {
			t.Fatalf("making a course: %v", err)
		}
	}
	dir, err := os.MkdirTemp("", "hanpan-shot")
	must(err)
	defer os.RemoveAll(dir)
	c := builtin.Course().In(o.Language)
	l := c.ByID(lesson)
	must(workspace.Init(c, dir, false))
	for _, f := range l.Solution() {
		mistaken := strings.ReplaceAll(string(f.Data), right, wrong)
		must(os.WriteFile(filepath.Join(dir, l.Dir(), f.Name), []byte(mistaken), 0o644))
	}
	// Learn gives a path from the working folder, which would show this machine's.
	before, err := os.Getwd()
	must(err)
	must(os.Chdir(dir))
	defer func() { must(os.Chdir(before)) }()

	s := screentest.Start(t, o, func(app *shell.App) error {
		(&learn.Opener{App: app, Dir: dir, Watch: watch.Options{Checker: checker.Options{Course: c}}}).Open(app.Course.ByID(l.ID))
		return nil
	})
	s.AwaitEnd(lang.Text("Checking…"))
	use(s)
	return s
}
