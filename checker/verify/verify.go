// Package verify proves lessons: that their tests accept right answers and
// reject wrong ones, and that their texts are true. See docs/authoring.md
// and docs/course-lessons.md.
package verify

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hanpan/checker/internal/child"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/drill"
	"hanpan/internal/lang"
	"hanpan/internal/lessondir"
)

// Options say how thorough to be.
type Options struct {
	// Folders are the paths of lessons that are not built in. They are proven after the ids, and always with mutants.
	Folders []string
	// Course is set by hanpan's own commands. Nil means the built-in one.
	Course *course.Course
	// Seeds is how many seeds right answers must pass under. Wrong ones get a quarter as many.
	Seeds int
	// Seed is the first of them, and chooses the sample of mutants.
	Seed uint64
	// Mutants turns on mutation testing.
	Mutants bool
	// Sample, if set, is how many of each lesson's mutants are tried.
	Sample int
	// GoBuild builds with the go command.
	GoBuild bool
	// Progress, if set, is told of slow work.
	Progress func(string)
}

// Report is what was found in one lesson. It is proven if there are no Problems.
type Report struct {
	Lesson   string
	Problems []string
	// Advice is what a lesson folder would also need as a lesson of the course.
	Advice []string
	// Given and Withheld name the declarations of a folder's solution that students get whole, and not at all.
	Given, Withheld []string
	// Variants counts an exam paper's, and Sampled those that were tried.
	Variants, Sampled int
	// Mistakes, Examples and Drills count what was tried.
	Mistakes, Examples, Drills int
	// Mutants counts those that compile; each was Caught, Excused, or is a problem.
	Mutants, Caught, Excused int
}

// proof is the work on one lesson.
type proof struct {
	Report
	Options
	lesson *course.Lesson
	runner *runner.Runner
	parts  parts
	// rules are set if the lesson is a variant of a paper.
	rules lessondir.Variant
}

func (p *proof) problem(format string, args ...any) {
	p.Problems = append(p.Problems, fmt.Sprintf(format, args...))
}

// convention is a problem in a lesson of the course, and advice to anyone else's.
func (p *proof) convention(format string, args ...any) {
	if p.lesson.IsAdded() {
		p.Advice = append(p.Advice, fmt.Sprintf(format, args...))
	} else {
		p.problem(format, args...)
	}
}

// ErrFolder is what the error of Lessons wraps if a folder cannot be read as a lesson.
var ErrFolder = errors.New("the lesson cannot be read")

// Lessons proves the lessons with these ids, and reports each as it is done.
func Lessons(ctx context.Context, ids []string, o Options, done func(Report)) error {
	c := builtin.Or(o.Course).In(lang.English)
	withFolders, dirs, err := lessondir.Load(c, o.Folders...)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrFolder, err)
	}
	r, err := runner.New(ctx, child.Limits{}, o.GoBuild, o.Progress)
	if err != nil {
		return err
	}
	finish := func(p *proof) error {
		if ctx.Err() == nil {
			done(p.Report)
		}
		return ctx.Err()
	}
	for _, id := range ids {
		l := c.ByID(id)
		if l == nil {
			return fmt.Errorf("there is no lesson %q", id)
		}
		p := &proof{Report: Report{Lesson: id}, Options: o, runner: r}
		p.prove(ctx, l)
		if err := finish(p); err != nil {
			return err
		}
	}
	o.Mutants = true
	for _, dir := range dirs {
		p := &proof{Report: Report{Lesson: dir.ID}, Options: o, runner: r}
		p.proveFolder(ctx, withFolders, dir)
		if err := finish(p); err != nil {
			return err
		}
	}
	return nil
}

// prove reports whether the solution passes.
func (p *proof) prove(ctx context.Context, l *course.Lesson) (sound bool) {
	p.lesson, p.parts = l, partsOf(l)
	if !p.checkForm() {
		return false
	}
	p.checkParts()
	p.checkFeatures()
	p.checkInstructions()
	p.checkTranslations()
	if sound = p.checkAnswers(ctx); sound || !l.IsAdded() {
		p.checkVisibleTests(ctx, p.checkExamples(ctx))
	}
	if drills, err := drill.Of(l); err != nil {
		p.problem("%v", err)
	} else {
		p.checkDrills(ctx, drills)
	}
	if sound && p.Options.Mutants {
		// Many mutants never end. A lesson's own checks need a small part of this.
		p.checkMutants(ctx, p.runner.WithLimits(child.Limits{CPU: 600 * time.Millisecond, Memory: 256 << 20, Output: p.runner.Limits.Output}))
	}
	return sound
}
