package tracer

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/markdown"
	"hanpan/internal/source"
	"hanpan/internal/trace"
	"hanpan/internal/userfile"
)

func TestEverySolutionAndMistakeGivesTheSameResultsWhenTraced(t *testing.T) {
	r := newRunner(t)
	r.Limits.CPU = 10 * time.Second
	for _, l := range builtin.Course().Lessons() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			var subjects []*subject
			var units []build.Unit
			mistakes := runner.MistakeUnits(l)
			if l.Kind == course.Project {
				mistakes = mistakes[:2] // each is a whole program, and takes thousands of sessions
			}
			for _, unit := range append([]build.Unit{{Lesson: l, Files: l.Solution()}}, mistakes...) {
				subjects = append(subjects, &subject{Unit: unit, steps: true})
				units = append(units, subjects[len(subjects)-1].unit())
			}
			session, err := r.Load(t.Context(), units, 1)
			if err != nil {
				t.Fatal(err)
			}
			defer session.Close()
			for i, s := range subjects {
				checks, name := r.Checks(l), "the solution"
				if i > 0 {
					// The digest is that of the mistake as it is written.
					known := hidden.KnownMistakes(l)[i-1]
					name, checks = known.ID, slices.DeleteFunc(slices.Clone(checks), func(c judge.Check) bool { return c.Task != known.Task })
					if session.Digest(t.Context(), i, known.Task) != known.Digest {
						t.Errorf("%s gives other results", name)
					}
				}
				got, err := s.traceChecks(t.Context(), session, i, i, checks, 1)
				if err != nil || len(got.Steps) == 0 {
					t.Fatalf("%s: %+v %v", name, got, err)
				}
				if i == 0 && (got.Failure != "" || got.Want != "" || got.Why != "") {
					t.Errorf("the solution fails %s: %s%s%s", got.Call, got.Failure, got.Want, got.Why)
				}
				// How far goroutines have come when a probe looks depends on how long the steps take to record.
				if i > 0 && !slices.ContainsFunc(hidden.Probe(l, false), func(f source.File) bool { return bytes.Contains(f.Data, []byte("go func")) }) {
					wantUnrecordedResult(t, session, i, checks, got)
				}
			}
		})
	}
}

// wantUnrecordedResult asks the failing call again, with nothing being recorded.
func wantUnrecordedResult(t *testing.T, session *runner.Session, i int, checks []judge.Check, got *trace.Trace) {
	t.Helper()
	for _, check := range checks {
		call, err := session.Try(t.Context(), i, check, 1, hooks.Edit{})
		if err != nil || call.Verdict == nil || call.Verdict.Call != got.Call || call.MapOrderMatters || got.IsConcurrent() {
			continue
		}
		want, failure := session.Ask(t.Context(), i, call.Verdict.Probe, call.Verdict.Input)
		if (failure != nil) != (got.Failure != "") || failure == nil && got.Result != userfile.Printable(call.Verdict.Show(want)) {
			t.Errorf("%s gives %q %s\nwant %q %v", got.Call, got.Result, got.Failure, call.Verdict.Show(want), failure)
		}
		return
	}
}

func TestExamplesGiveWhatTheirTextsSay(t *testing.T) {
	r := newRunner(t)
	for _, l := range builtin.Course().Lessons() {
		// Verify proves them all. These have each kind.
		if !slices.Contains([]int{0, 4, 8, 19, 26}, l.Number) {
			continue
		}
		for _, fence := range markdown.Fences(l.Text) {
			if fence.Info != "go" && fence.Info != "go broken" {
				continue
			}
			got, err := Run(t.Context(), r, build.Unit{Lesson: l, Files: l.Solution()}, Code{Text: fence.Code, Exact: true}, 1)
			if err != nil {
				t.Errorf("%s:%d: %v", l.ID, fence.Line, err)
				continue
			}
			wrong := slices.ContainsFunc(got.Values, func(v trace.Value) bool { return v.Text != v.Claimed })
			if wrong || (got.Failure != "") != (fence.Info == "go broken") || got.Failure == "" && len(got.Values) != strings.Count(fence.Code, "// =>") {
				t.Errorf("%s:%d gives %v %s", l.ID, fence.Line, got.Values, got.Failure)
			}
		}
	}
}
