package runner

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/callkit"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/wire"
	"hanpan/internal/course"
	"hanpan/internal/result"
	"hanpan/internal/syntax"
)

// A mistake is known by a digest of its answers to its task's checks under
// this seed, so naming one needs neither its source nor a build.
const mistakeSeed = 1

// appendAnswers adds answers to what will be digested. Of a panic it takes the message, not the place,
// and of a call's results what is compared, not what is shown.
func appendAnswers(all []byte, l *course.Lesson, answers []child.Answer) []byte {
	for _, answer := range answers {
		body := answer.Body
		if answer.Panicked {
			p, _ := wire.Unmarshal[wire.Panic](body)
			body = []byte("panic: " + p.Message)
		} else if l.IsAdded() {
			tried, _ := wire.Unmarshal[callkit.Tried](body)
			body = wire.Marshal(tried.Results)
		}
		all = wire.Append(all, 0, body)
	}
	return all
}

// MistakeUnits returns a lesson's known mistakes, ready to build.
func MistakeUnits(l *course.Lesson) []build.Unit {
	var units []build.Unit
	for _, m := range hidden.Mistakes(l) {
		units = append(units, build.Unit{Lesson: l, Files: syntax.Overlay(l.Solution(), m.Overlay), Exact: true})
	}
	return units
}

// DigestMistakes builds and runs a lesson's mistakes, and returns what [hidden.KnownMistakes] should hold.
func (r *Runner) DigestMistakes(ctx context.Context, l *course.Lesson) ([]hidden.KnownMistake, error) {
	session, err := r.Load(ctx, MistakeUnits(l), mistakeSeed)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	var known []hidden.KnownMistake
	for i, m := range hidden.Mistakes(l) {
		if problem := session.Built(i).Problem; problem != nil {
			return nil, fmt.Errorf("the mistake %s does not build: %w", m.ID, problem)
		}
		known = append(known, hidden.KnownMistake{ID: m.ID, Task: m.Task, Text: m.Text, Digest: session.Digest(ctx, i, m.Task)})
	}
	return known, ctx.Err()
}

// Matches returns the known mistakes that give the very results that unit i
// does, in a task that outcomes show to have failed with every answer given.
func (s *Session) Matches(ctx context.Context, i int, outcomes []Outcome) []hidden.KnownMistake {
	digests := map[int]string{}
	var matches []hidden.KnownMistake
	for _, m := range s.knownMistakes(ctx, i, outcomes) {
		if _, tried := digests[m.Task]; !tried && failedWithAnswers(outcomes, m.Task) {
			digests[m.Task] = s.Digest(ctx, i, m.Task)
		}
		if m.Digest != "" && m.Digest == digests[m.Task] {
			matches = append(matches, m)
		}
	}
	return matches
}

// knownMistakes digests those of a lesson folder when a failure first calls for them.
func (s *Session) knownMistakes(ctx context.Context, i int, outcomes []Outcome) []hidden.KnownMistake {
	l := s.units[i].Lesson
	if !l.IsAdded() || hidden.Mistakes(l) == nil || failedTasks(outcomes) == nil {
		return hidden.KnownMistakes(l)
	}
	known, _ := s.runner.solved.mistakes.get(l.Digest, func() ([]hidden.KnownMistake, error) { return s.runner.DigestMistakes(ctx, l) })
	return known // verify says why there are none
}

// Digests identifies what unit i answers in each task. One is empty if some answer does not come.
func (s *Session) Digests(ctx context.Context, i int) []string {
	digests := make([]string, len(s.units[i].Lesson.Tasks))
	if s.commonFailure(ctx, s.units[i], VerdictsOnly) == nil {
		for task := range digests {
			digests[task] = s.Digest(ctx, i, task+1)
		}
	}
	return digests
}

func failedWithAnswers(outcomes []Outcome, task int) bool {
	return slices.ContainsFunc(outcomes, func(o Outcome) bool { return o.Task == task && o.Status != result.Pass }) &&
		!slices.ContainsFunc(outcomes, func(o Outcome) bool { return o.Task == task && !o.answered })
}

// Digest identifies what unit i answers in a task. It is empty if some answer does not come.
func (s *Session) Digest(ctx context.Context, i, task int) string {
	unit := s.units[i]
	hash := sha256.New()
	for _, check := range s.runner.Checks(unit.Lesson) {
		if check.Task != task || check.Private {
			continue
		}
		a := &attempt{ctx: ctx, runner: s.runner, unit: unit, child: unit.program.child, record: hash}
		// No two programs print alike, so of a project it is the broken rules that count.
		isProject := unit.Lesson.Kind == course.Project
		if isProject {
			a.record = nil
		}
		outcome, err := a.runOnce(check, mistakeSeed)
		if unit.program.child = a.child; err != nil || !outcome.answered || isProject && outcome.Status == result.Panic {
			return ""
		}
		if isProject {
			fmt.Fprintln(hash, check.ID, outcome.rule)
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12])
}
