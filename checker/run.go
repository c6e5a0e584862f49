package checker

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/runner"
	"hanpan/checker/internal/sandbox"
	"hanpan/internal/builtin"
	"hanpan/internal/lang"
)

// Game is a run of a lesson's game on a student's code.
type Game struct {
	// Work holds the lesson, and the earlier ones that should be the
	// student's own. Solutions stand in for the others.
	Work   Work
	Lesson string
	Seed   uint64
	// Rules is the rule set, or empty for the lesson's own.
	Rules string
	// Args are the arguments of a project's program.
	Args []string
	// Dir is the folder in which the game keeps its files. With none, it has no files.
	Dir string
	In  io.Reader
	// Out and ErrOut may be the same writer.
	Out, ErrOut io.Writer
}

// CodeError means that the student's code did not build, or stopped badly.
type CodeError struct {
	// Message is ready to show. It is empty if the code has said why itself.
	Message string
}

func (e *CodeError) Error() string { return e.Message }

// HasGame reports whether Run has something to run for a built-in lesson.
func HasGame(lesson string) bool {
	l := builtin.Course().ByID(lesson)
	return l != nil && hidden.HasGame(l)
}

// Run plays a game, confined like a check but with no limit on its time.
func (c *Checker) Run(ctx context.Context, g Game) error {
	l, cleaned := c.course.ByID(g.Lesson), cleaner{course: c.course, work: g.Work}
	if l == nil || !hidden.HasGame(l) {
		return lang.Error("{lesson} has no game", g.Lesson)
	}
	s := cleaned.lesson(l)
	if s.err != nil {
		return &CodeError{l.Dir() + ": " + s.err.Error()}
	}
	program, err := c.runner.Builder.Build(ctx, []build.Unit{{Lesson: l, Files: s.files, Earlier: cleaned.touched, Game: true}}, nil)
	if err != nil {
		return err
	}
	defer program.Close()
	unit := program.Units[0]
	if unit.Problem != nil {
		return &CodeError{unit.Problem.Message}
	}

	limits := c.runner.Limits
	var writing sync.Mutex
	errOut := &untilCrash{to: inTurn{&writing, g.ErrOut}, kept: sandbox.NewOutput(int(limits.Output))}
	cmd := child.Command(program.Path, child.Options{Limits: limits})
	cmd.Stdin, cmd.Stdout, cmd.Stderr = g.In, g.Out, errOut
	// A file is handed to the child itself, and needs no lock.
	if _, isFile := g.Out.(*os.File); !isFile && g.Out != nil {
		cmd.Stdout = inTurn{&writing, g.Out}
	}
	process, finish, err := child.StartGame(cmd, limits.Memory, g.Dir, append([]string{fmt.Sprint(g.Seed), g.Rules}, g.Args...)...)
	if err != nil {
		return err
	}
	defer finish()
	breach, _ := process.Watch(ctx, process.Exited(), &sandbox.Budget{})
	if state := process.Stop(); !state.Success() && ctx.Err() == nil {
		err = child.ClassifyExit(breach, state, errOut.kept.String())
	}
	if exit, ok := errors.AsType[*child.ExitError](err); ok && exit.Cause == child.Exited {
		return &CodeError{}
	} else if ok {
		return &CodeError{runner.Describe(unit, exit, limits).Message}
	}
	return errors.Join(err, ctx.Err())
}

// inTurn lets the two streams of a game go to one writer.
type inTurn struct {
	turn *sync.Mutex
	to   io.Writer
}

func (w inTurn) Write(data []byte) (int, error) {
	w.turn.Lock()
	defer w.turn.Unlock()
	return w.to.Write(data)
}

// untilCrash passes standard error on, up to the runtime's trace, which is put in plain words instead.
type untilCrash struct {
	to      io.Writer
	kept    *sandbox.Output
	crashed bool
}

func (w *untilCrash) Write(data []byte) (int, error) {
	text := string(data)
	if at := child.CrashAt(text); at >= 0 && !w.crashed {
		w.crashed = true
		_, _ = io.WriteString(w.to, strings.TrimSpace(text[:at]))
	}
	if !w.crashed {
		_, _ = w.to.Write(data)
	}
	return w.kept.Write(data)
}
