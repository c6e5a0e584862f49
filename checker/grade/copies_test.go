package grade

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"hanpan/checker"
)

func TestIdenticalLessonsAreCheckedOnce(t *testing.T) {
	// Six students have one pairs.go, and one of two sum.go, which is worth 0 or 1.
	for _, c := range []struct {
		why    string
		change func(*checker.LessonResult)
		want   int32
	}{
		{"built against the solutions", func(*checker.LessonResult) {}, 1},
		{"built against the student's earlier lesson", func(r *checker.LessonResult) { r.OwnEarlier = []string{"01-sum"} }, 2},
		{"not built, which an earlier lesson could mend", func(r *checker.LessonResult) { r.Checks[0].Status = checker.Build }, 2},
		{"ended, perhaps by another lesson", func(r *checker.LessonResult) { r.Checks[0].Status = checker.Exit }, 6},
	} {
		o := newClass(t)
		o.Roster, o.Jobs = "", 4
		for n := range 6 {
			dir := filepath.Join(o.Submissions, fmt.Sprint("s", n))
			write(t, filepath.Join(dir, "sum.go"), "package sum // "+strings.Repeat("good", n%2))
			write(t, filepath.Join(dir, "pairs.go"), "package pairs // good good")
		}
		r, err := prepare(o)
		if err != nil {
			t.Fatal(err)
		}
		var checks atomic.Int32
		_, err = r.grade(t.Context(), func(ctx context.Context, work checker.Work, ids []string, seed uint64) ([]checker.LessonResult, error) {
			results, err := (&scripted{}).check(ctx, work, ids, seed)
			if last := &results[len(results)-1]; last.ID == "03-pairs" {
				checks.Add(1)
				c.change(last)
			}
			return results, err
		}, "none", "scripted")
		if err != nil || checks.Load() != c.want {
			t.Errorf("%s: checked %d times, want %d (%v)", c.why, checks.Load(), c.want, err)
		}
		wantMarks(t, o.Out, "s0=2 s1=3 s2=2 s3=3 s4=2 s5=3")
	}
}

func TestAFaultIsNotShared(t *testing.T) {
	o := newClass(t)
	for _, name := range []string{"sum.go", "pairs.go"} {
		write(t, filepath.Join(o.Submissions, "s0", name), contents(t, o.Submissions, "s1", name))
	}
	fault := errors.New("the linker is gone")
	(&scripted{before: func(string) (err error) {
		err, fault = fault, nil
		return err
	}}).run(t, o)
	wantMarks(t, o.Out, "s0=fault s1=2 s2=4 s3=6 s4=0 s9=missing")
}
