package checker

import (
	"bytes"
	"context"
	"fmt"
	"go/format"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/hidden"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// Advise returns where a lesson is not written as its tasks ask, its plain data
// races, and what gofmt and go vet find in it. It is apart from Check so that
// it can neither change a verdict nor hold one up.
func (c *Checker) Advise(ctx context.Context, work Work, id string) []string {
	l := c.course.ByID(id)
	if l == nil {
		return nil
	}
	files, _, err := l.Clean(work[id])
	if err != nil {
		return nil
	}
	advice := append(hidden.Unfollowed(l, files), races(l, files)...)
	for _, f := range files {
		formatted, err := format.Source(f.Data)
		if err != nil {
			return nil
		}
		if !bytes.Equal(formatted, f.Data) {
			advice = append(advice, lang.Text("{folder}/{file} is not laid out in Go's standard way. To mend that: gofmt -w {folder}", l.Dir(), f.Name))
		}
	}
	for _, d := range c.runner.Builder.Vet(ctx, build.Unit{Lesson: l, Files: files, Earlier: (&cleaner{course: c.course, work: work}).touched}) {
		advice = append(advice, fmt.Sprintf("%s/%s:%d: go vet: %s", l.Dir(), files[d.File].Name, d.Line, d.Message))
	}
	return advice
}

// races finds also those that no check can bring out, as they spoil no result that it sees.
func races(l *course.Lesson, files []File) (advice []string) {
	for _, f := range syntax.Parse(files...) {
		for _, variable := range syntax.Races(f) {
			advice = append(advice, lang.Text("{folder}/{file}:{line}: several goroutines change {variable} with no lock. That is a data race: it can pass every test, and still lose a result now and then. Guard it with a sync.Mutex, or send the values over a channel to one goroutine.", l.Dir(), f.Name, f.Line(variable.Pos()), variable.Name))
		}
	}
	return advice
}
