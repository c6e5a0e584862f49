package runner

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/internal/builtin"
	"hanpan/internal/result"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// load builds the solution of lesson 01 once for each text, whose declarations replace its own.
func load(t *testing.T, texts ...string) (*Runner, *Session) {
	t.Helper()
	r, err := New(t.Context(), child.Limits{CPU: 300 * time.Millisecond}, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	l := builtin.Course().ByID("01-sum")
	var units []build.Unit
	for _, text := range texts {
		units = append(units, build.Unit{Lesson: l, Files: syntax.Overlay(l.Solution(), source.File{Name: "mine.go", Data: []byte("package sum\n" + text)})})
	}
	s, err := r.Load(t.Context(), units, 1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return r, s
}

func mark(t *testing.T, s *Session, i int) *Marks {
	t.Helper()
	m, err := s.Mark(t.Context(), i, 1, Explain)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEachWayOfEndingHasItsStatus(t *testing.T) {
	cases := []struct {
		body   string
		status result.CheckStatus
		words  string
	}{
		{"return 0", result.Fail, "want"},
		{"return a / (b - b)", result.Panic, "mine.go:3"},
		{"os.Exit(0); return 0", result.Exit, "Exit"},
		{"for {}", result.Timeout, "mine.go:3"},
	}
	var texts []string
	for _, c := range cases {
		texts = append(texts, "import \"os\"; var _ = os.Exit\nfunc Lead(a, b, c, d int) int { "+c.body+" }")
	}
	_, s := load(t, texts...)
	for i, c := range cases {
		outcomes := mark(t, s, i).Outcomes
		if failed := failedTasks(outcomes); !slices.Equal(failed, []int{3}) {
			t.Fatalf("%s: tasks %v fail, want only 3", c.body, failed)
		}
		got := outcomes[slices.IndexFunc(outcomes, func(o Outcome) bool { return o.Status != result.Pass })]
		if got.Status != c.status || !strings.Contains(got.Message, c.words) {
			t.Errorf("%s: want %s with %q, got %s:\n%s", c.body, c.status, c.words, got.Status, got.Message)
		}
	}
}

func TestAUnitThatDiesAtItsStartCostsNoOther(t *testing.T) {
	_, s := load(t, "", `func init() { panic("early") }`, "")
	for i, want := range [][]int{nil, {1, 2, 3}, nil} {
		if got := failedTasks(mark(t, s, i).Outcomes); !slices.Equal(got, want) {
			t.Errorf("unit %d fails tasks %v, want %v", i, got, want)
		}
	}
}

func TestJudgingAgainExcusesOnlyWhatFollowsFromAnotherTask(t *testing.T) {
	const wrongSum = "func Sum(a, b int) int { return a * b }\n"
	r, s := load(t, wrongSum, wrongSum+"func Lead(a, b, c, d int) int { return Sum(a, b) + Sum(c, d) }")
	all := []*Marks{mark(t, s, 0), mark(t, s, 1)}
	if diff := cmp.Diff(map[int]int{2: 1, 3: 1}, all[0].FollowsFrom); diff != "" {
		t.Errorf("what follows from what (-want +got):\n%s", diff)
	}
	if err := r.JudgeAgain(t.Context(), all, 1, Explain); err != nil {
		t.Fatal(err)
	}
	for i, want := range [][]int{{1}, {1, 3}} {
		if got := failedTasks(all[i].Outcomes); !slices.Equal(got, want) {
			t.Errorf("unit %d fails tasks %v, want %v", i, got, want)
		}
	}
}
