package main

import (
	"os"
	"path/filepath"
	"strings"

	"hanpan/checker"
	"hanpan/internal/app/watch"
	"hanpan/internal/builtin"
	"hanpan/internal/lang"
	"hanpan/internal/lang/catalog"
	"hanpan/internal/workspace"
	"hanpan/tui/internal/learn"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
)

func useLanguage(t screentest.T, tag string) {
	if err := catalog.Builtin().Use(tag); err != nil {
		t.Fatalf("%v", err)
	}
}

// playUntil takes as many steps as the game needs in English to show a text.
func playUntil(t screentest.T, o screentest.Options, game shell.Game, english string, step func(s *screentest.Session, i int)) *screentest.Session {
	const mostSteps = 1000
	useLanguage(t, lang.English)
	s, steps := screentest.Play(t, o, game), 0
	for ; steps < mostSteps && !s.Has(english); steps++ {
		step(s, steps)
	}
	s.Want(english)
	useLanguage(t, o.Language)
	s = screentest.Play(t, o, game)
	for i := range steps {
		step(s, i)
	}
	return s
}

// koreanShots are those of the Korean README.
func koreanShots() (all []shot) {
	for _, s := range []shot{{"home", homeShot}, {"learn", learnShot}, {"matgo", matgoShot}} {
		all = append(all, shot{s.name + "-ko", func(t screentest.T, o screentest.Options) *screentest.Session {
			o.Language = "ko"
			useLanguage(t, o.Language)
			return s.play(t, o)
		}})
	}
	return all
}

// learnShot has the first lesson's solution with a mistake in its last task, and a hint for it.
func learnShot(t screentest.T, o screentest.Options) *screentest.Session {
	must := func(err error) {
		if err != nil {
			t.Fatalf("making a course: %v", err)
		}
	}
	dir, err := os.MkdirTemp("", "hanpan-shot")
	must(err)
	defer os.RemoveAll(dir)
	c := builtin.Course().In(o.Language)
	l := c.ByID("01-sum")
	must(workspace.Init(c, dir, false))
	for _, f := range l.Solution() {
		mistaken := strings.ReplaceAll(string(f.Data), "Sum(a, b) - Sum(c, d)", "Sum(c, d) - Sum(a, b)")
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
	s.Press("1")
	return s
}
