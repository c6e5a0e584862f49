package handout

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/runner"
	"hanpan/internal/calls"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// withoutAnswers returns each copy as a student gets it: with only the examples
// among its calls, and with their results in place of the solution.
func (h *handout) withoutAnswers(ctx context.Context, r *runner.Runner) ([]course.Added, error) {
	lessons, units := make([]course.Added, len(h.copies)), make([]build.Unit, len(h.copies))
	for i, c := range h.copies {
		if i == 0 || c.dir != h.copies[i-1].dir {
			if err := c.try(ctx, r); err != nil {
				return nil, c.blame(err)
			}
		}
		examples := source.File{Name: course.CallsFile, Data: calls.ExamplesOnly(c.lesson.CheckFile(course.CallsFile))}
		tried := c.added
		tried.Checks = append(c.lesson.CheckFiles(func(name string) bool { return name != course.CallsFile }), examples)
		l := h.course.With(tried).ByID(tried.ID)
		units[i] = build.Unit{Lesson: l, Files: l.Solution(), Exact: true}

		lessons[i] = course.Added{ID: l.ID, Files: tried.Files, Solution: l.VisibleTests(), Checks: []source.File{examples}}
		if slices.Contains(h.Solutions, l.ID) {
			lessons[i].Solution = append(lessons[i].Solution, c.answer()...)
		}
	}
	if h.options.Status != nil && len(units) > 20 {
		h.options.Status(fmt.Sprintf("Working out the examples of %d papers.", len(units)))
	}
	return lessons, r.Each(ctx, units, func(s *runner.Session, i, unit int) error {
		expected, err := s.Expected(ctx, i, 0)
		if err != nil {
			return h.copies[unit].blame(err)
		}
		mistakes, err := knownMistakes(ctx, r, units[unit].Lesson)
		lessons[unit].Checks = slices.Concat(lessons[unit].Checks, []source.File{{Name: course.ExpectedFile, Data: expected.File()}}, mistakes)
		return h.copies[unit].blame(err)
	})
}

// try finds, before a class does, a starter that does not build and hidden calls that do not run.
func (c lessonCopy) try(ctx context.Context, r *runner.Runner) error {
	if _, err := r.Expected(ctx, c.lesson, 1); err != nil {
		return err
	}
	program, err := r.Builder.Build(ctx, []build.Unit{{Lesson: c.lesson, Files: c.lesson.Starter(), Exact: true}}, nil)
	if err != nil {
		return err
	}
	defer program.Close()
	if problem := program.Units[0].Problem; problem != nil {
		return fmt.Errorf("its starter does not build:\n%w", problem)
	}
	return nil
}

func (c lessonCopy) blame(err error) error {
	switch {
	case err == nil:
		return nil
	case c.Rules != nil:
		err = fmt.Errorf("with %s, %w", c.Rules, err)
	}
	return fmt.Errorf("%s: %w\nNo pack was written. Mend that, and then: hanpan verify %[1]s", c.dir.Path, err)
}

// knownMistakes returns the file that names those mistakes which the examples tell apart, if there are any.
func knownMistakes(ctx context.Context, r *runner.Runner, l *course.Lesson) ([]source.File, error) {
	if hidden.Mistakes(l) == nil {
		return nil, nil
	}
	all, err := r.DigestMistakes(ctx, l)
	distinct := slices.DeleteFunc(slices.Clone(all), func(m hidden.KnownMistake) bool {
		return slices.ContainsFunc(all, func(other hidden.KnownMistake) bool { return other.ID != m.ID && other.Digest == m.Digest })
	})
	data, _ := json.Marshal(distinct) // it holds only plain values
	return []source.File{{Name: hidden.KnownFile, Data: data}}, err
}
