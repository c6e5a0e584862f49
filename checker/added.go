package checker

import (
	"context"
	"fmt"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/runner"
	"hanpan/internal/course"
	"hanpan/internal/lang"
)

// For returns a checker for another course, such as one with a student's own
// exam paper in it. The two share their work, and only c is closed.
func (c *Checker) For(other *course.Course) *Checker {
	return &Checker{course: other, runner: c.runner, marking: c.marking}
}

// examplesNote is on each result of a lesson that came in a pack.
const examplesNote lang.Message = "Only this lesson's examples are tried here. Your instructor may try more calls, so follow the text."

// expect asks the solutions of the added lessons, so that a fault in one is told as its own.
func (c *Checker) expect(ctx context.Context, units []build.Unit, seed uint64) error {
	for _, unit := range units {
		if l := unit.Lesson; l.IsAdded() {
			if _, err := c.runner.Expected(ctx, l, seed); err != nil {
				return fmt.Errorf("%s: %w", l.ID, err)
			}
		}
	}
	return nil
}

// Answers returns, for each version of a lesson's code, a digest of its results in
// each task. Versions with the same results have the same digest, which is empty if a result did not come.
func (c *Checker) Answers(ctx context.Context, id string, versions ...[]File) ([][]string, error) {
	var units []build.Unit
	for _, files := range versions {
		units = append(units, build.Unit{Lesson: c.course.ByID(id), Files: files, Partial: true})
	}
	answers := make([][]string, len(units))
	return answers, c.runner.Each(ctx, units, func(s *runner.Session, i, unit int) error {
		answers[unit] = s.Digests(ctx, i)
		return nil
	})
}
