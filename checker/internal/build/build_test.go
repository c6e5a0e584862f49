package build

import (
	"slices"
	"strings"
	"testing"

	"hanpan/internal/builtin"
	"hanpan/internal/source"
)

var sumLesson = builtin.Course().ByID("01-sum")

const (
	sum  = "func Sum(a, b int) int { return a + b }"
	line = "func Line(name string, a, b int) string { return name }"
	lead = "func Lead(a, b, c, d int) int { return Sum(a, b) - Sum(c, d) }"
)

// unitOf returns lesson 01 with these declarations, from line 2.
func unitOf(declarations ...string) Unit {
	text := "package sum\n" + strings.Join(declarations, "\n") + "\n"
	return Unit{Lesson: sumLesson, Files: []source.File{{Name: "sum.go", Data: []byte(text)}}}
}

func build(t *testing.T, units ...Unit) *Program {
	t.Helper()
	b, err := New(t.Context(), false, nil)
	if err != nil {
		t.Fatal(err)
	}
	p, err := b.Build(t.Context(), units, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

func TestAUnitThatIsRefusedCostsNoOther(t *testing.T) {
	p := build(t, unitOf(sum, line, lead), unitOf(sum, "func Line() { return 1 }", lead, "var x int = nil"), unitOf(`import "net"`, sum))
	if u := p.Units[0]; p.Path == "" || u.Problem != nil || !slices.Contains(u.Probes, "Lead") {
		t.Errorf("the sound unit has the problem %v and the probes %v", u.Problem, u.Probes)
	}
	for i, wantLine := range map[int]int{1: 3, 2: 2} {
		if got := p.Units[i].Problem; got == nil || got.File != "lessons/01-sum/sum.go" || got.Line != wantLine {
			t.Errorf("unit %d has the problem %+v, want one on line %d", i, got, wantLine)
		}
	}
}

func TestNothingIsLinkedIfNothingCompiles(t *testing.T) {
	if p := build(t, unitOf("func Sum(")); p.Path != "" {
		t.Errorf("there is a program, %s", p.Path)
	}
}

func TestAPartialUnitLosesOnlyWhatDoesNotCompile(t *testing.T) {
	for name, c := range map[string]struct {
		declarations []string
		line         int
		broken       []string
	}{
		"a mistyped name":  {[]string{sum, "func Line(name string, a, b int) string { return Name }", lead}, 3, []string{"Line"}},
		"a syntax error":   {[]string{sum, line, "func Lead(a, b, c, d int) int { return a + }"}, 4, []string{"Lead"}},
		"a missing brace":  {[]string{"func Sum(a, b int) int {", "return a + b", line, lead}, 4, []string{"Sum"}},
		"an unused import": {[]string{`import "fmt"`, sum, line, lead}, 2, nil},
	} {
		unit := unitOf(c.declarations...)
		unit.Partial = true
		u := build(t, unit).Units[0]
		if u.Problem != nil || u.CompileError == nil || u.CompileError.Line != c.line {
			t.Errorf("%s: the problem is %v and the error %+v, want only an error on line %d", name, u.Problem, u.CompileError, c.line)
		}
		broken := slices.DeleteFunc([]string{"Sum", "Line", "Lead"}, func(name string) bool { return u.Broken(name) == nil })
		if !slices.Equal(broken, c.broken) {
			t.Errorf("%s: %v were set aside, want %v", name, broken, c.broken)
		}
	}
}

func TestALoanHoldsTheFailedTasksThatAreUsed(t *testing.T) {
	tasks := build(t, unitOf(sum, line, lead)).Units[0].Tasks(map[int][]string{1: {"Sum"}, 2: {"Line"}, 3: {"Lead"}})
	if loan := tasks.Loan(3, []int{1, 3}); loan == nil || !slices.Equal(loan.Names, []string{"Sum"}) {
		t.Errorf("Lead calls Sum, and its loan is %+v", loan)
	}
	if loan := tasks.Loan(2, []int{1, 2}); loan != nil {
		t.Errorf("this Line calls nothing, and borrows %v", loan.Names)
	}
	if loan := tasks.Loan(3, []int{2, 3}); loan != nil {
		t.Errorf("Sum has passed, and Lead borrows %v", loan.Names)
	}
}
