package checker

import (
	"bytes"
	"context"
	"fmt"
	"go/format"

	"hanpan/checker/internal/build"
	"hanpan/internal/course"
)

// Advise returns what gofmt and go vet find in a lesson, a sentence each. It
// is apart from Check so that it can neither change a verdict nor hold one up.
func (c *Checker) Advise(ctx context.Context, work Work, id string) []string {
	l := course.ByID(id)
	if l == nil {
		return nil
	}
	files, _, err := l.Clean(work[id])
	if err != nil {
		return nil
	}
	var advice []string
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
