package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/callkit"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/wire"
	"hanpan/internal/calls"
	"hanpan/internal/course"
)

// Expected is the right results of an added lesson's calls, by their function.
type Expected map[string][]callkit.Tried

// expectedFile is the content of course.ExpectedFile.
type expectedFile struct {
	Version int      `json:"version"`
	Calls   Expected `json:"calls"`
}

// File returns the results as a pack holds them.
func (e Expected) File() []byte {
	data, _ := json.Marshal(expectedFile{1, e}) // it holds only plain values
	return data
}

// ErrLesson is what an error wraps when an added lesson's own solution or calls are at fault.
var ErrLesson = errors.New("the lesson is at fault")

type lessonError string

func (e lessonError) Error() string { return string(e) }
func (lessonError) Unwrap() error   { return ErrLesson }

// solved holds the latest answers of added lessons' solutions.
type solved struct {
	expected recent[lessonAndSeed, Expected]
	mistakes recent[string, []hidden.KnownMistake]
}

type lessonAndSeed struct {
	digest string
	seed   uint64
}

// Expected returns the results that came with an added lesson, or else asks its solution.
func (r *Runner) Expected(ctx context.Context, l *course.Lesson, seed uint64) (Expected, error) {
	return r.solved.expected.get(lessonAndSeed{l.Digest, seed}, func() (Expected, error) {
		if data := l.CheckFile(course.ExpectedFile); data != nil {
			var stored expectedFile
			err := json.Unmarshal(data, &stored)
			return stored.Calls, err
		}
		s := &Session{runner: r}
		defer s.Close()
		if err := s.add(ctx, []build.Unit{{Lesson: l, Files: l.Solution(), Exact: true}}, nil); err != nil {
			return nil, err
		}
		return s.askSolution(ctx, 0, seed)
	})
}

// Expected is [Runner.Expected] for a unit that is its lesson's solution, which saves a build.
func (s *Session) Expected(ctx context.Context, i int, seed uint64) (Expected, error) {
	return s.runner.solved.expected.get(lessonAndSeed{s.units[i].Lesson.Digest, seed}, func() (Expected, error) { return s.askSolution(ctx, i, seed) })
}

func (s *Session) askSolution(ctx context.Context, i int, seed uint64) (Expected, error) {
	unit := s.units[i]
	refuse := func(format string, args ...any) (Expected, error) {
		// Its files are in its author's folder, not in a workspace.
		return nil, lessonError(strings.ReplaceAll(fmt.Sprintf(format, args...), unit.Lesson.Dir()+"/", ""))
	}
	if finding := s.commonFailure(ctx, unit, Explain); finding != nil {
		return refuse("the solution does not build or start:\n%s", finding.Message)
	}
	if unit.ProbeError != "" {
		return refuse("%s\nThe calls can use only what the solution exports.", unit.ProbeError)
	}
	expected := Expected{}
	for _, f := range calls.Functions(unit.Lesson.CheckFile(course.CallsFile)) {
		for _, order := range []hooks.MapOrder{hooks.Rising, hooks.Falling} {
			tries, err := s.tryAll(ctx, unit, f, seed, order)
			first, isRepeat := expected[f.Name]
			finding, failed := errors.AsType[*Finding](err)
			switch {
			case failed:
				return refuse("%s:%d: the solution does not get through %s:\n%s", course.CallsFile, f.Line, f.Name, finding.Message)
			case err != nil:
				return nil, err
			case len(tries) == 0 || len(tries) > callkit.MostTries:
				return refuse("%s:%d: %s must call try at least once, and at most %d times", course.CallsFile, f.Line, f.Name, callkit.MostTries)
			case isRepeat && !slices.EqualFunc(first, tries, judge.SameResults):
				return refuse("%s:%d: %s gives other results each time, so no answer could pass. Draw random numbers only from r, "+
					"keep no state in package variables, and let no result rest on the clock or on the order of a map", course.CallsFile, f.Line, f.Name)
			}
			expected[f.Name] = tries
		}
	}
	return expected, nil
}

func (s *Session) tryAll(ctx context.Context, unit *loadedUnit, f calls.Function, seed uint64, order hooks.MapOrder) ([]callkit.Tried, error) {
	a := &attempt{ctx: ctx, runner: s.runner, unit: unit, child: unit.program.child, mapOrder: order}
	defer func() { unit.program.child = a.child }()
	answers, _, err := a.Ask(f.ProbeOfAll(), [][]byte{wire.Marshal(seed)})
	if err != nil {
		return nil, err
	}
	return wire.Unmarshal[[]callkit.Tried](answers[0])
}
