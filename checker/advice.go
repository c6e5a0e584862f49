package checker

import (
	"bytes"
	"context"
	"fmt"
	"go/format"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/syntax"
	"hanpan/internal/course"
)

// Advise returns a lesson's plain data races, and what gofmt and go vet find in
// it. It is apart from Check so that it can neither change a verdict nor hold one up.
func (c *Checker) Advise(ctx context.Context, work Work, id string) []string {
	l := course.ByID(id)
	if l == nil {
		return nil
	}
	files, _, err := l.Clean(work[id])
	if err != nil {
		return nil
	}
	advice := races(l, files)
	for _, f := range files {
		formatted, err := format.Source(f.Data)
		if err != nil {
			return nil
		}
		if !bytes.Equal(formatted, f.Data) {
			advice = append(advice, fmt.Sprintf("%s/%s is not laid out in Go's standard way. To mend that: gofmt -w %s", l.Dir(), f.Name, l.Dir()))
		}
	}
	return append(advice, c.examiner.Builder.Vet(ctx, build.Unit{Lesson: l, Files: files})...)
}

// races are left to advice because a race loses a result only now and then,
// and a verdict must repeat.
func races(l *course.Lesson, files []File) (advice []string) {
	for _, f := range syntax.Parse(files...) {
		for _, variable := range syntax.Races(f) {
			advice = append(advice, fmt.Sprintf("%s/%s:%d: several goroutines change %s with no lock. That is a data race: it can pass every test, "+
				"and still lose a result now and then. Guard it with a sync.Mutex, or send the values over a channel to one goroutine.",
				l.Dir(), f.Name, f.Line(variable.Pos()), variable.Name))
		}
	}
	return advice
}
