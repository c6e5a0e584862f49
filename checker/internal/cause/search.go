package cause

import (
	"context"
	"go/ast"
	"slices"
	"strings"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/runner"
)

// The steps that one call may take before it counts as endless.
const (
	// An edit gets so many times the steps of the failing call, and at least leastSteps.
	stepsFactor, leastSteps = 20, 100_000
	// stepsAfterHang is what it gets if that call never ended.
	stepsAfterHang = 1_000_000
)

// search tries one unit's suspects.
type search struct {
	ctx      context.Context
	session  *runner.Session
	unit     int
	seed     uint64
	suspects []*suspect
	sites    map[ast.Stmt]int
	// passing are the checks that an edit must not break.
	passing []judge.Check
	// known are the mends that other tasks have found.
	known []mend
}

// mend is a suspect that is named, with the value that mended it.
type mend struct {
	*suspect
	value
}

func (m mend) String() string { return strings.ReplaceAll(m.text.String(), hole, m.shown) }

// failure is a failed check, tried again.
type failure struct {
	*runner.Trial
	// call is the failing call alone.
	call judge.Check
	// checks are all that the task fails, with this one first.
	checks []judge.Check
	steps  int64
}

// try returns a trial that has not passed if it cannot be run.
func (s *search) try(check judge.Check, m mend, steps int64) *runner.Trial {
	edit := hooks.Edit{Value: m.Value, Steps: steps}
	if m.suspect != nil {
		edit.Number = m.number
	}
	if s.ctx.Err() == nil {
		if t, err := s.session.Try(s.ctx, s.unit, check, s.seed, edit); err == nil {
			return t
		}
	}
	return &runner.Trial{}
}

// reproduce returns nil unless the first of a task's failed checks fails in the same way again.
func (s *search) reproduce(failed []judge.Check) *failure {
	whole := s.try(failed[0], mend{}, hooks.MostSteps)
	if whole.Verdict == nil {
		return nil
	}
	f := &failure{Trial: whole, call: failed[0], checks: failed}
	// A call that fails only after others, or only now and then, is left among them.
	if whole.Verdict.Input != nil && whole.Steps <= hooks.MostSteps {
		one := failed[0].Only(whole.Verdict.Input)
		if again := s.try(one, mend{}, hooks.MostSteps); again.Verdict != nil {
			f.Trial, f.call = again, one
		}
	} else if whole.Verdict.Input != nil {
		f.call = failed[0].Only(whole.Verdict.Input)
	}
	if f.steps = min(max(stepsFactor*f.Steps, leastSteps), hooks.MostSteps); f.Steps > hooks.MostSteps {
		f.steps = stepsAfterHang
	}
	return f
}

// causes returns what is named for a task that fails these checks. Guesses are tried only if guessing is set.
func (s *search) causes(failed []judge.Check, guessing bool) []mend {
	f := s.reproduce(failed)
	if f == nil {
		return nil
	}
	for _, m := range s.known {
		if s.passes(f.call, m, f.steps) && s.passesAll(f.checks, m) {
			return []mend{m}
		}
	}
	whole, partial := s.firstMend(f, likely)
	if whole != nil {
		return whole
	}
	if named := s.matching(f, sure, func(*suspect) bool { return true }); named != nil {
		return named
	}
	if guessing {
		if whole, _ = s.firstMend(f, guess); whole != nil {
			return whole
		}
	}
	if partial != nil {
		return partial
	}
	return s.matching(f, witnessed, func(c *suspect) bool { return c.number > 0 && s.try(f.call, mend{suspect: c}, f.steps).Witnessed })
}

// ran returns the suspects of one strength that the failing call came to.
func (s *search) ran(f *failure, level strength) (suspects []*suspect) {
	ran := map[int]bool{}
	for _, site := range f.Sites {
		ran[site] = true
	}
	for _, c := range s.suspects {
		// A child that died has not said what ran. An edit that mends it must have.
		if c.strength == level && (ran[s.sites[c.statement]] || f.Sites == nil) && (c.when == nil || c.when(f.Trial)) {
			suspects = append(suspects, c)
		}
	}
	return suspects
}

// mostNamed is how many causes a task is given.
const mostNamed = 2

func (s *search) matching(f *failure, level strength, accept func(*suspect) bool) (named []mend) {
	for _, c := range s.ran(f, level) {
		if len(named) < mostNamed && !slices.ContainsFunc(named, func(m mend) bool { return m.id == c.id }) && (f.Sites != nil || s.comesTo(f, c)) && accept(c) {
			named = append(named, mend{suspect: c})
		}
	}
	return named
}

// comesTo asks a call that ends its child whether it runs a suspect first.
func (s *search) comesTo(f *failure, c *suspect) bool {
	t, err := s.session.Try(s.ctx, s.unit, f.call, s.seed, hooks.Edit{Number: -s.sites[c.statement], Steps: f.steps})
	return err == nil && strings.Contains(t.GoSaid, hooks.Stopped)
}

// firstMend returns the first edit of one strength with which the task passes, and the first with which only its first failed check does.
func (s *search) firstMend(f *failure, level strength) (whole, partial []mend) {
	for _, c := range s.ran(f, level) {
		values := []value{{}}
		if c.number == 0 || s.ctx.Err() != nil {
			continue
		} else if c.values != nil {
			values = c.values(f.Trial)
		}
		for _, v := range values {
			m := mend{c, v}
			if !s.passes(f.call, m, f.steps) || !s.passesAll(f.checks[:1], m) {
				continue
			}
			mendsAll := s.passesAll(f.checks[1:], m)
			if !mendsAll && (level == guess || partial != nil) || !s.passesAll(s.passing, m) || !s.isSteady(f, m) {
				continue
			}
			if mendsAll {
				s.known = append(s.known, m)
				return []mend{m}, nil
			}
			partial = []mend{m}
		}
	}
	return nil, partial
}

// isSteady guards against code that passes now and then by luck, under any edit.
func (s *search) isSteady(f *failure, m mend) bool {
	for range 2 {
		if s.passes(f.call, mend{}, f.steps) || !s.passes(f.call, m, f.steps) {
			return false
		}
	}
	return true
}

func (s *search) passes(check judge.Check, m mend, steps int64) bool {
	return s.try(check, m, steps).Passed()
}

func (s *search) passesAll(checks []judge.Check, m mend) bool {
	return !slices.ContainsFunc(checks, func(check judge.Check) bool { return !s.passes(check, m, hooks.MostSteps) })
}
