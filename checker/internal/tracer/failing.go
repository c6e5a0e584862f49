package tracer

import (
	"context"
	"slices"
	"time"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/runner"
	"hanpan/internal/result"
	"hanpan/internal/syntax"
	"hanpan/internal/trace"
	"hanpan/internal/userfile"
)

// Failing traces the first call that a student's unit fails, or else the first that has steps.
// If solution is set, it is that which makes the call.
func Failing(ctx context.Context, r *runner.Runner, student build.Unit, solution *build.Unit, seed uint64) (*trace.Trace, error) {
	s := &subject{Unit: student, steps: true}
	units := []build.Unit{s.unit()}
	if solution != nil {
		s = &subject{Unit: *solution, steps: true}
		units = append(units, s.unit())
	}
	session, err := r.Load(ctx, units, seed)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	return s.traceChecks(ctx, session, 0, len(units)-1, r.Checks(student.Lesson), seed)
}

// traceChecks makes on unit i, which is s, the call that unit judged fails.
func (s *subject) traceChecks(ctx context.Context, session *runner.Session, judged, i int, checks []judge.Check, seed uint64) (t *trace.Trace, err error) {
	var call *runner.Trial
	for _, check := range checks {
		// Counting its statements finds an endless loop far sooner than the clock does.
		if call, err = session.Try(ctx, judged, check, seed, hooks.Edit{Steps: hooks.MostSteps}); err != nil {
			return nil, err
		} else if !call.Passed() {
			checks = []judge.Check{check}
			break
		}
	}
	wait := time.Minute // the call is known to end
	if i == judged && (call.Steps > hooks.MostSteps || call.Status == result.Timeout) {
		wait = 0
	}
	for _, check := range checks {
		made := call
		if made.Verdict == nil || made.Verdict.Input == nil {
			if made, err = session.First(ctx, judged, check, seed); err != nil {
				return nil, err
			}
		}
		if t, err = s.record(ctx, session, i, made, wait); err != nil {
			return nil, err
		}
		if i == judged {
			t.Want, t.Why = userfile.Printable(made.Verdict.Want), userfile.Printable(made.Verdict.Why.String())
			t.Got = userfile.Printable(made.Verdict.Got)
		}
		if t.Steps != nil || t.Failure != "" {
			return t, nil
		}
	}
	s.addDeclaration(t, checks[len(checks)-1].Task)
	return t, nil
}

// addDeclaration gives one step to a call that runs none of the student's statements, as when the task is a table or some constants.
func (s *subject) addDeclaration(t *trace.Trace, task int) {
	for _, wanted := range syntax.Decls(syntax.Parse(s.Lesson.Starter()...)...) {
		for _, d := range syntax.Decls(syntax.Parse(s.Files...)...) {
			if file := s.Lesson.Dir() + "/" + d.File.Name; t.Sources[file] != "" && slices.Contains(wanted.Tasks(), task) && slices.Contains(d.Names, wanted.Names[0]) {
				t.Steps = []trace.Step{{Event: trace.Declares, File: file, Line: d.File.Line(d.Node.Pos()), Func: d.Names[0], Caller: -1, Call: 1, Goroutine: 1}}
				return
			}
		}
	}
}
