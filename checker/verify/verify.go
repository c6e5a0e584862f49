// Package verify proves lessons: that their tests accept right answers and
// reject wrong ones, and that their texts are true. See docs/authoring.md.
package verify

import (
	"context"
	"fmt"
	"time"

	"hanpan/checker/internal/child"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
)

// Options say how thorough to be.
type Options struct {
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
	// Mistakes and Examples count what was tried.
	Mistakes, Examples int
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
}

func (p *proof) problem(format string, args ...any) {
	p.Problems = append(p.Problems, fmt.Sprintf(format, args...))
}

// Lessons proves the lessons with these ids, and reports each as it is done.
func Lessons(ctx context.Context, ids []string, o Options, done func(Report)) error {
	r, err := runner.New(ctx, child.Limits{}, o.GoBuild, o.Progress)
	if err != nil {
		return err
	}
	// Many mutants never end. A lesson's own checks need a small part of this.
	impatient := &runner.Runner{Builder: r.Builder, Limits: r.Limits}
	impatient.Limits.CPU, impatient.Limits.Memory = 600*time.Millisecond, 256<<20

	c := builtin.Or(o.Course)
	for _, id := range ids {
		l := c.ByID(id)
		if l == nil {
			return fmt.Errorf("there is no lesson %q", id)
		}
		p := &proof{Report: Report{Lesson: id}, Options: o, lesson: l, runner: r, parts: partsOf(l)}
		if p.checkForm() {
			p.checkParts()
			p.checkFeatures()
			p.checkInstructions()
			sound := p.checkAnswers(ctx)
			p.checkVisibleTests(ctx, p.checkExamples(ctx))
			if sound && o.Mutants {
				p.checkMutants(ctx, impatient)
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		done(p.Report)
	}
	return nil
}
