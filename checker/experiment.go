package checker

import (
	"context"
	"fmt"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/tracer"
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
}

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
	if l == nil || e.Solution && !l.HasSolution() {
		return nil, fmt.Errorf("there is no lesson %q, or no solution of it", e.Lesson)
	}
	code := tracer.Code{Text: e.Code, Exact: e.Exact, Alone: e.Alone, Steps: steps}
	if e.Alone {
		return tracer.Run(ctx, c.runner.Apart(), build.Unit{Lesson: l}, code, e.Seed)
	}
	s := cleaned.lesson(l)
	if s.err != nil && !e.Solution {
		return &trace.Trace{Lesson: l.ID, Failure: l.Dir() + ": " + s.err.Error()}, nil
	}
	student := build.Unit{Lesson: l, Files: s.files, Earlier: cleaned.touched}
	solution := build.Unit{Lesson: l, Files: l.Solution(), Earlier: cleaned.touched}
	if e.Solution && (s.err != nil || e.Code != "" || !steps) {
		student, e.Solution = solution, false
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
