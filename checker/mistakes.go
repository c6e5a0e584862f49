package checker

import (
	"bytes"
	"context"
	"slices"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/tracer"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/syntax"
	"hanpan/internal/trace"
)

// WrongVersion is a known mistake of a lesson, for an [Experiment] to run.
type WrongVersion struct {
	ID   string
	Task int
	// Fault completes the sentence "In this version, ".
	Fault string
	// Text is what the checker tells a student who makes it, in English.
	Text string
	// Wrong is its declarations, and Right those of the solution that they replace.
	Right, Wrong string
	// Names are what it declares. A method is named like Hand.Sum.
	Names []string
}

// WrongVersions returns those of a lesson whose source is at hand, in the order of their tasks.
func WrongVersions(l *course.Lesson) (mistakes []WrongVersion) {
	if !l.HasSolution() {
		return nil
	}
	solution := syntax.Decls(syntax.Parse(l.Solution()...)...)
	for _, known := range hidden.Mistakes(l) {
		m := WrongVersion{ID: known.ID, Task: known.Task, Fault: known.Fault, Text: known.Text}
		for _, wrong := range syntax.Decls(syntax.Parse(known.Overlay)...) {
			m.Wrong, m.Names = m.Wrong+wrong.File.Text(wrong.Node)+"\n\n", append(m.Names, wrong.Names...)
			for _, right := range solution {
				if slices.ContainsFunc(right.Names, func(name string) bool { return slices.Contains(wrong.Names, name) }) {
					m.Right += right.File.Text(right.Node) + "\n\n"
				}
			}
		}
		mistakes = append(mistakes, m)
	}
	slices.SortStableFunc(mistakes, func(a, b WrongVersion) int { return a.Task - b.Task })
	return mistakes
}

// runMistake runs code on a mistake. Without code, it traces the first call that the mistake fails in its own task.
func (c *Checker) runMistake(ctx context.Context, unit build.Unit, e Experiment, code tracer.Code) (*trace.Trace, error) {
	known := hidden.Mistakes(unit.Lesson)
	at := slices.IndexFunc(known, func(m hidden.Mistake) bool { return m.ID == e.Mistake })
	if at < 0 {
		return nil, lang.Error("{lesson} has no mistake {mistake:q}", e.Lesson, e.Mistake)
	}
	// A trace shows the file, whose name and first comment would give the fault away.
	m, r := known[at], c.runner.Apart()
	overlay := m.Overlay.Data[bytes.Index(m.Overlay.Data, []byte("\npackage "))+1:]
	unit.Files = syntax.Overlay(unit.Lesson.Solution(), File{Name: "mistake.go", Data: overlay})
	if code.Text != "" || !code.Steps {
		return tracer.Run(ctx, r, unit, code, e.Seed)
	}
	if err := c.expect(ctx, []build.Unit{unit}, e.Seed); err != nil {
		return nil, err
	}
	r.SetChecks(unit.Lesson, slices.DeleteFunc(slices.Clone(r.Checks(unit.Lesson)), func(check judge.Check) bool { return m.Task != 0 && check.Task != m.Task }))
	return tracer.Failing(ctx, r, unit, nil, e.Seed)
}
