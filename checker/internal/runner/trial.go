package runner

import (
	"context"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/judge"
	"hanpan/internal/result"
)

// Trial is one run of a check on code that was built for edits. It decides no mark.
type Trial struct {
	Outcome
	// Verdict is nil after a pass.
	Verdict *judge.Verdict
	// Coverage is of all the check's calls. It has no sites if the child did not live to tell them.
	hooks.Coverage
	MapOrderMatters bool

	// mapOrder is the one under which the check failed.
	mapOrder hooks.MapOrder
}

// Passed reports whether the check passed.
func (t *Trial) Passed() bool { return t.Status == result.Pass }

func (t *Trial) cover(c hooks.Coverage) {
	t.Sites, t.Steps, t.Witnessed = append(t.Sites, c.Sites...), max(t.Steps, c.Steps), t.Witnessed || c.Witnessed
}

// Try runs a check on unit i under an edit. With none, it also finds which call ends the child.
func (s *Session) Try(ctx context.Context, i int, check judge.Check, seed uint64, edit hooks.Edit) (t *Trial, err error) {
	unit, t := s.units[i], &Trial{}
	if finding := s.commonFailure(ctx, unit, VerdictsOnly); finding != nil {
		t.Finding = *finding
		return t, nil
	}
	a := &attempt{ctx: ctx, runner: s.runner, unit: unit, child: unit.program.child, explain: edit.Number == 0, edit: edit, seen: t}
	t.Outcome, err = a.run(check, seed)
	unit.program.child = a.child
	return t, err
}
