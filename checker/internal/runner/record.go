package runner

import (
	"context"
	"errors"

	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/judge"
)

// Recording is one call, with all that it printed.
type Recording struct {
	// Answer is nil if Finding is set.
	Answer  []byte
	Finding *Finding
	Output  string
}

// mostRecorded bounds a recording's output.
const mostRecorded = 24 << 20

// First returns the first call of a check on unit i, without making it.
func (s *Session) First(ctx context.Context, i int, check judge.Check, seed uint64) (*Trial, error) {
	verdict, err := check.First(&attempt{ctx: ctx, runner: s.runner, unit: s.units[i]}, seed)
	if verdict == nil && err == nil {
		err = errors.New("the check " + check.ID + " makes no call")
	}
	return &Trial{Verdict: verdict}, err
}

// Record makes the call of a trial's verdict on unit i, in a child of its own.
// That has one thread, so that no variable changes while it is being read.
func (s *Session) Record(ctx context.Context, i int, t *Trial, trace hooks.Trace) (Recording, error) {
	unit := s.units[i]
	if finding := s.commonFailure(ctx, unit, Explain); finding != nil {
		return Recording{Finding: finding, Output: finding.Output}, nil
	}
	if problem := unit.Unavailable(t.Verdict.Probe); problem != nil {
		return Recording{Finding: fromProblem(problem)}, nil
	}
	limits := s.runner.Limits
	limits.Output = mostRecorded
	c, err := child.Start(ctx, unit.program.Path, child.Options{Limits: limits, Threads: 1})
	if err != nil {
		return Recording{}, err
	}
	a := &attempt{ctx: ctx, runner: s.runner, unit: unit, mapOrder: t.mapOrder}
	request := a.request(t.Verdict.Probe)
	request.Loud, request.Trace = true, trace
	answers, err := c.Call(ctx, request, [][]byte{t.Verdict.Input})
	c.Close()
	var r Recording
	r.Output, _ = c.Output.Head()
	switch a.exit, _ = errors.AsType[*child.ExitError](err); {
	case a.exit != nil:
		if r.Output = r.Output[:min(len(r.Output), len(a.exit.Printed))]; isHang(a.exit) {
			if _, _, again := a.repeat(a.request(t.Verdict.Probe), [][]byte{t.Verdict.Input}, true); again != nil {
				a.exit.Stacks = again.Stacks
			}
		}
		r.Finding = Describe(unit.Built, a.exit, s.runner.Limits)
	case err != nil:
		return r, err
	case answers[0].Panicked:
		r.Finding = describePanic(unit.Built, answers[0].Body)
	default:
		r.Answer = append([]byte{}, answers[0].Body...)
	}
	return r, nil
}
