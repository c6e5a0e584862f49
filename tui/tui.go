// Package tui is the launcher: a terminal interface that plays the lessons'
// solutions. It holds no rule of its own.
package tui

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"hanpan/checker"
	"hanpan/checker/bots"
	"hanpan/internal/app/demo"
	"hanpan/internal/app/watch"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/trace"
	"hanpan/tui/internal/home"
	"hanpan/tui/internal/learn"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/stepper"
	"hanpan/tui/internal/tables"
	"hanpan/tui/internal/talk"
)

// Options says what the launcher opens with. The zero value opens Home.
type Options struct {
	// Setup names the game to open and its options. With no game, only its
	// seed is read, and 0 means a random one.
	Setup games.Setup
	// Demo lets the bots play: the setup's game, or else all five in turn.
	Demo bool
	// Mine, if set, builds and starts a student's code, to play the setup's
	// game. It is called first, and again after each *bots.Fault.
	Mine func(ctx context.Context) (bot bots.Bot, stop func(), err error)
	// MineSource, if set, returns the student's lessons that Mine last built, for the source key.
	MineSource func() checker.Work
	// Replay is the path of an arena's record, to show in place of a game.
	Replay string
	// ShowHands turns every hand of a demo face up.
	ShowHands bool
	// ASCII draws with ASCII characters only, but for the letters of a language other than English.
	ASCII bool
	// Light starts with the light theme.
	Light bool

	// Dir is where Learn looks for the student's course. Without it, lessons can only be read.
	Dir string
	// Learn opens with Learn: at the lesson whose id is Lesson, or else at the current one.
	Learn  bool
	Lesson string
	// Trace, if set, is stepped through in place of all else.
	Trace *trace.Trace
	// Checker configures Learn's checks, and holds the course.
	Checker checker.Options
	// Talk, if set, opens with a lesson's demo.
	Talk *Talk
}

// Talk says where a lesson's demo starts.
type Talk struct {
	// Lesson is an id. Without it, Home opens at its list of lessons.
	Lesson string
	// Code is a call to start at, and Mistake the id of a known mistake. Either may be empty.
	Code, Mistake string
	Seed          uint64
}

// Run shows the launcher on the terminal until the person quits or ctx ends.
// It honours NO_COLOR, and leaves the terminal as it found it.
func Run(ctx context.Context, opts Options) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	light := opts.Light || lightBackground(os.Getenv("COLORFGBG"))
	app := shell.New(shell.Config{Course: builtin.Or(opts.Checker.Course), Theme: paint.NewTheme(light, os.Getenv("NO_COLOR") != "", opts.ASCII)})
	if opts.Mine != nil || opts.Replay != "" {
		return runPlayers(ctx, app, opts)
	}
	if opts.Trace != nil {
		stepper.Show(app, opts.Trace)
	} else if err := open(app, opts); err != nil {
		return err
	}
	return app.Run(ctx)
}

func open(app *shell.App, opts Options) error {
	show := shell.Show{Demo: opts.Demo, ShowAll: opts.ShowHands}
	start := home.New(app, opts.Setup)
	opener := &learn.Opener{App: app, Dir: cmp.Or(opts.Dir, "."), Watch: watch.Options{Checker: opts.Checker}}
	if opts.Dir != "" {
		start.Learn = func() { opener.Open(nil) }
	}
	runner := &demo.Runner{Checker: opts.Checker, Dir: opener.Dir, Seed: demo.DefaultSeed}
	runner.Checker.Progress = nil // it would write over the screen
	start.Demo = func(l *course.Lesson) { talk.Open(app, runner, l, "", "") }
	app.Push(start)
	switch {
	case opts.Talk != nil:
		l := app.Course.ByID(opts.Talk.Lesson)
		runner.Seed = opts.Talk.Seed
		if start.PointAt(l); l != nil {
			talk.Open(app, runner, l, opts.Talk.Code, opts.Talk.Mistake)
		}
	case opts.Learn:
		opener.Open(app.Course.ByID(opts.Lesson))
	case opts.Setup.Game != "":
		game, err := tables.ByID(opts.Setup.Game)
		if err != nil {
			return err
		}
		return app.Play(show, shell.Game{Setup: opts.Setup, Open: game.Open})
	case opts.Demo:
		return app.Play(show, home.Tour(cmp.Or(opts.Setup.Seed, games.NewSeed()))...)
	}
	return nil
}

// lightBackground reads COLORFGBG, in which some terminals give their
// colours as "foreground;background". 7 and 15 are grey and white.
func lightBackground(colors string) bool {
	background, _ := strconv.Atoi(colors[strings.LastIndex(colors, ";")+1:])
	return background == 7 || background == 15
}
