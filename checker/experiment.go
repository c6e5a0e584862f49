package checker

import (
	"context"
	"strings"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/snippet"
	"hanpan/checker/internal/tracer"
	"hanpan/checker/internal/wire"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/syntax"
	"hanpan/internal/trace"
)

// Experiment is a run of a lesson's code that is looked at, and not judged.
type Experiment struct {
	Work   Work
	Lesson string
	// Code is an expression, a few statements, or an example from the lesson's text.
	// Without it, Trace takes the first call that fails under Seed, or else the first that is made.
	Code string
	// Exact runs Code as it stands. Otherwise each expression is shown, and a variable may go unused.
	Exact bool
	// Alone runs Code with the standard packages only, so that Work is not needed.
	Alone bool
	// Solution runs the lesson's solution in place of the student's code.
	Solution bool
	Seed     uint64
	// Mistake, if set, is the id of one of [WrongVersions], which is run in place of the student's code.
	Mistake string
	// Session, if set, has a project's whole program run in place of Code.
	Session *Session
}

// Session is what a project's program is given. Its input ends after the last line.
type Session struct{ Args, Typed []string }

// ErrTestCode means that an experiment's code can run only under go test.
var ErrTestCode = tracer.ErrTest

// Try runs an experiment's code, confined and limited like a check. The trace has no steps.
// What the code does wrong is in its Failure.
func (c *Checker) Try(ctx context.Context, e Experiment) (*trace.Trace, error) {
	return c.experiment(ctx, e, false)
}

// Trace is Try, step by step.
func (c *Checker) Trace(ctx context.Context, e Experiment) (*trace.Trace, error) {
	return c.experiment(ctx, e, true)
}

func (c *Checker) experiment(ctx context.Context, e Experiment, steps bool) (*trace.Trace, error) {
	l, cleaned := c.course.ByID(e.Lesson), &cleaner{course: c.course, work: e.Work}
	if l == nil || (e.Solution || e.Mistake != "") && !l.HasSolution() {
		return nil, lang.Error("there is no lesson {lesson:q}, or no solution of it", e.Lesson)
	}
	code := tracer.Code{Text: e.Code, Exact: e.Exact, Alone: e.Alone, Steps: steps}
	if e.Alone {
		return tracer.Run(ctx, c.runner.Apart(), build.Unit{Lesson: l}, code, e.Seed)
	}
	if e.Mistake != "" {
		return c.runMistake(ctx, build.Unit{Lesson: l, Earlier: cleaned.touched}, e, code)
	}
	s := cleaned.lesson(l)
	if s.err != nil && !e.Solution {
		return &trace.Trace{Lesson: l.ID, Failure: l.Dir() + ": " + s.err.Error()}, nil
	}
	student := build.Unit{Lesson: l, Files: s.files, Earlier: cleaned.touched}
	solution := build.Unit{Lesson: l, Files: l.Solution(), Earlier: cleaned.touched}
	if e.Solution && (s.err != nil || e.Code != "" || e.Session != nil || !steps) {
		student, e.Solution = solution, false
	}
	if e.Session != nil {
		return tracer.Play(ctx, c.runner.Apart(), student, wire.Session{Seed: e.Seed, Args: e.Session.Args, Typed: e.Session.Typed, EndInput: true}, steps)
	}
	if e.Code != "" || !steps {
		return tracer.Run(ctx, c.runner.Apart(), student, code, e.Seed)
	}
	if err := c.expect(ctx, []build.Unit{student}, e.Seed); err != nil {
		return nil, err
	}
	if e.Solution {
		return tracer.Failing(ctx, c.runner.Apart(), student, &solution, e.Seed)
	}
	return tracer.Failing(ctx, c.runner.Apart(), student, nil, e.Seed)
}

// CodeUse is what an experiment's code needs.
type CodeUse struct {
	// Runs is false for code that only declares things, and for a Test, which only go test can run.
	Runs, Test bool
	// Own is set if it uses the lesson's package, and Earlier if it uses another lesson's.
	Own, Earlier bool
}

// UseOf tells what code would need as an experiment on a lesson, without building it.
func UseOf(l *course.Lesson, code string) CodeUse {
	s := snippet.New(code)
	needs := s.Needs(l, l.Solution())
	if l.Package == "main" && !strings.Contains(code, "main()") {
		// The package clause that the code is given has that name too.
		needs = s.Needs(l, syntax.Without(syntax.Parse(l.Solution()...), func(d syntax.Decl) bool { return d.Names[0] == "main" }))
	}
	return CodeUse{
		Runs:    !needs.Test && snippet.Function(s.File, "main") != nil,
		Test:    needs.Test,
		Own:     needs.Bare || needs.Qualified,
		Earlier: strings.Contains(code+strings.Join(needs.Imports, " "), course.LessonsPath),
	}
}
