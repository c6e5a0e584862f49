package verify

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/syntax"
)

var testCourse = builtin.Course()

// newProof returns the proof of a copy of lesson 03, which a test may spoil.
func newProof(t *testing.T) *proof {
	t.Parallel()
	r, err := runner.New(t.Context(), child.Limits{}, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	l := *testCourse.ByID("03-pairs")
	return &proof{Options: Options{Seeds: 2, Seed: 1}, lesson: &l, runner: r, parts: partsOf(&l)}
}

func (p *proof) expect(t *testing.T, problems ...string) {
	t.Helper()
	for _, want := range problems {
		if !slices.ContainsFunc(p.Problems, func(got string) bool { return strings.Contains(got, want) }) {
			t.Errorf("no problem has %q; they are:\n%s", want, strings.Join(p.Problems, "\n"))
		}
	}
}

func TestASoundLessonIsProven(t *testing.T) {
	t.Parallel()
	var got Report
	if err := Lessons(t.Context(), []string{"01-sum"}, Options{Seeds: 2, Mutants: true}, func(r Report) { got = r }); err != nil {
		t.Fatal(err)
	}
	// The solution has one + and one -, and nothing else to change. The text has 7 examples in each language.
	if diff := cmp.Diff(Report{Lesson: "01-sum", Mistakes: 4, Examples: 14, Drills: 6, Mutants: 2, Caught: 2}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWeakChecksAreFound(t *testing.T) {
	p := newProof(t)
	checks := slices.DeleteFunc(hidden.Checks(p.lesson.ID), func(c judge.Check) bool { return c.Task == 3 })
	p.runner.SetChecks(p.lesson, append(checks, judge.Custom(3, "anything", "Anything goes", func(*judge.T) {})))
	p.checkAnswers(t.Context())
	p.checkMutants(t.Context(), p.runner)
	p.expect(t, "the starter passes task 3", "the mistake equal-sums-first passes task 3", `mutant = "Reason: a+b == c+d => a+b != c+d"`)
}

func TestAHarshCheckIsFound(t *testing.T) {
	p := newProof(t)
	p.runner.SetChecks(p.lesson, append(hidden.Checks(p.lesson.ID), judge.Custom(1, "extra", "Nothing goes", func(t *judge.T) { t.Fail(judge.Failure{Why: "No."}) })))
	p.checkAnswers(t.Context())
	p.expect(t, "the solution fails task 1", "the right answer in other.go fails task 1")
}

func TestAnUntrueTextIsFound(t *testing.T) {
	p := newProof(t)
	text := strings.NewReplacer(
		"IsPair(10, 7) // => false", "IsPair(10, 7) // => true",
		"Ticket(4, true) ", "Ticket(4) ",
		"undefined: PlayerWins", "undefined: Players",
	).Replace(p.lesson.Text) + "\n```go\nfmt.Println(1)\n// Output: 2\n```\n```go api\nfunc IsPair(a int) bool\n```\n```go broken\nprintln()\n```\n```text\nno\n```\n"
	p.checkBlocks(t.Context(), course.TextFile, text)
	p.expect(t, "but the text says\n  true\n  true", "not enough arguments in call to Ticket", "fails with: undefined: PlayerWins",
		"prints\n1\nbut the text says\n2", "does not declare func IsPair(a int) bool", "is marked broken, but works")
}

func TestMissingPiecesAreFound(t *testing.T) {
	p := newProof(t)
	p.lesson.Tasks = append(slices.Clone(p.lesson.Tasks), course.Task{Number: 4, Title: "More", Hints: []string{"Why?"}})
	p.checkForm()
	p.expect(t, "these do not have them: 4", "task 4 has no hidden check", "task 4 has no example", "no comment // TODO(task 4)")
}

func TestWhatIsNotTaughtYetIsFound(t *testing.T) {
	p := newProof(t)
	p.parts.written = syntax.Decls(parseCode("package pairs\nimport \"slices\"\nfunc IsPair(a, b int) bool { for range 2 { IsPair(a, b) }; return slices.Contains([]int{a}, b) }"))
	p.checkFeatures()
	p.expect(t, "uses range,", "uses slice,", "uses slices,", "uses recursion,")
}

func TestMutants(t *testing.T) {
	f := parseCode("package p\nfunc F(n int) (s []int) {\ns = make([]int, n, 9)\nif !(n < 3) {\nreturn nil\n}\nn++\nn++\nreturn s\n}")
	var got []string
	for _, m := range mutantsOf(syntax.Decls(f)) {
		got = append(got, m.name)
		if err := syntax.Parse(f.Apply(m.edit))[0].Err; err != nil {
			t.Errorf("%s: %v", m.name, err)
		}
	}
	want := []string{
		"F: s = make([]int, n, 9) => nothing", "F: if !(n < 3) { => nothing", "F: !(n < 3) => (n < 3)", "F: n < 3 => n <= 3", "F: n < 3 => n < 4",
		"F: n++ => n--", "F: n++ => nothing", "F: n++ => n-- (2)", "F: n++ => nothing (2)",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEveryCheckNeedsAnIDOfItsOwn(t *testing.T) {
	p := newProof(t)
	checks := hidden.Checks(p.lesson.ID)
	checks[0].ID, checks[2].ID = "", checks[1].ID
	p.runner.SetChecks(p.lesson, checks)
	if p.checkForm() {
		t.Error("the lesson's form was accepted")
	}
	p.expect(t, `"Equal numbers are a pair" has no id`, "has the id is-pair-compare, which another check")
}

// What a beginner needs, and a solution may never show.
func TestTheCourseTeachesEveryTool(t *testing.T) {
	var taught []string
	for _, l := range builtin.Course().Lessons() {
		taught = append(taught, l.Introduces...)
	}
	for _, name := range append(slices.Collect(maps.Keys(taughtByWords)), "assign", "precedence") {
		if !slices.Contains(taught, name) {
			t.Errorf("no lesson introduces %s", name)
		}
	}
}
