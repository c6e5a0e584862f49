package tracer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
	"hanpan/internal/trace"
)

func newRunner(t *testing.T) *runner.Runner {
	t.Helper()
	r, err := runner.New(t.Context(), child.Limits{}, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// solved is a lesson's solution, with these declarations in place of its own.
func solved(id, declarations string) build.Unit {
	l := builtin.Course().ByID(id)
	return build.Unit{Lesson: l, Files: syntax.Overlay(l.Solution(), source.File{Name: "mine.go", Data: []byte("package " + l.Package + "\n" + declarations)})}
}

func traced(t *testing.T, unit build.Unit, code string) *trace.Trace {
	t.Helper()
	got, err := Run(t.Context(), newRunner(t), unit, Code{Text: code, Steps: true}, 1)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

// described gives each step as its line, with a star at what has changed.
func described(steps []trace.Step) (all []string) {
	for _, s := range steps {
		text := fmt.Sprint(s.Line)
		for _, v := range s.Vars {
			if text += " " + v.Name + "=" + trace.Plain(v.Value); v.Changed {
				text += "*"
			}
		}
		all = append(all, strings.TrimSpace(text+" "+s.Returned))
	}
	return all
}

const loops = `func Sum(hand []int) int {
	total := 0
	for _, card := range hand {
		total += twice(card)
	}
	return total
}
func twice(n int) int { return 2 * n }
`

func TestEachLineIsAStepWithItsVariables(t *testing.T) {
	got := traced(t, solved("08-decks", loops), "Sum([]int{4, 7})")
	want := []string{
		"2 hand=[4 7]*", "3 hand=[4 7]", "4 hand=[4 7] total=0*",
		"4 hand=[4 7] total=0 card=4*", "5 hand=[4 7] total=0 card=4", "9 n=4*", "9 n=4", "9 n=4 8",
		"4 hand=[4 7] total=8* card=7*", "5 hand=[4 7] total=8 card=7", "9 n=7*", "9 n=7", "9 n=7 14",
		"7 hand=[4 7] total=22*", "7 hand=[4 7] total=22 22",
	}
	if diff := cmp.Diff(want, described(got.Steps)); diff != "" || got.Result != "22" {
		t.Fatalf("result %q\n%s", got.Result, diff)
	}
	if stack := got.Stack(6); len(stack) != 2 || stack[0].Func != "twice" || stack[1].Line != 5 {
		t.Errorf("the stack in twice: %v", described(stack))
	}
	moves := []int{got.Over(4), got.BackOver(8), got.BackOver(5), got.Out(4), got.Out(5), got.Over(7), got.Out(0)}
	if want := []int{8, 4, 4, 13, 8, 8, 14}; !slices.Equal(moves, want) {
		t.Errorf("the moves lead to %v, want %v", moves, want)
	}
	table := got.Table(got.LoopNear(0))
	if diff := cmp.Diff([]trace.Turn{{Step: 3, Values: []string{"4", "8"}}, {Step: 8, Values: []string{"7", "22"}}}, table.Turns); diff != "" || !slices.Equal(table.Columns, []string{"card", "total"}) {
		t.Errorf("columns %v\n%s", table.Columns, diff)
	}
}

func TestAnInnerLoopHasATableForEachRun(t *testing.T) {
	got := traced(t, solved("01-sum", ""), "n := 0\nfor i := 1; i < 4; i++ {\nfor j := 0; j < i; j++ {\nn += i\n}\n}\nn")
	var tables []string
	for i, s := range got.Steps {
		if s.Event == trace.Turns {
			table := got.Table(i)
			text := fmt.Sprint(table.Columns)
			for _, turn := range table.Turns {
				text += fmt.Sprint(turn.Values)
			}
			if !slices.Contains(tables, text) {
				tables = append(tables, text)
			}
		}
	}
	if diff := cmp.Diff([]string{"[i n][1 1][2 5][3 14]", "[j n][0 1]", "[j n][0 3][1 5]", "[j n][0 8][1 11][2 14]"}, tables); diff != "" {
		t.Error(diff)
	}
}

func TestWhatIsSharedIsSaid(t *testing.T) {
	got := traced(t, solved("08-decks", "func Sum(hand []int) int { return 0 }"),
		"a := []int{1, 2, 3}; b := a[1:2]; own := slices.Clone(a); p := &a[2]; n := 3; q := &n; m := map[int]int{}; m2 := m; t := &Table{}; t2 := t; Sum(own[2:])")
	var shares []string
	for _, s := range got.Steps {
		for _, v := range s.Vars {
			shares = append(shares, v.Shares...)
		}
	}
	slices.Sort(shares)
	want := []string{
		"b shares an array with a: b[0] is a[1]", "hand shares an array with own in the typed code: hand[0] is own[2]",
		"m2 is the same map as m", "p points at a[2]", "q points at n", "t2 points at the same value as t",
	}
	if diff := cmp.Diff(want, slices.Compact(shares)); diff != "" {
		t.Error(diff)
	}
}

func TestValuesAreInTheGamesTermsWhateverTheStudentsStringDoes(t *testing.T) {
	for _, c := range []struct{ id, declarations, code, want string }{
		{"12-cards", "func (c Card) String() string { return c.String() }", "v := []Card{0, 51}; len(v)", "[AS KD]"},
		{"20-hwatu", "", "v := Deck()[0]; v.Month", "1G"},
		{"34-flowers", "", "v := Set(1); v.Len()", "{1G}"},
		{"02-compare", "", "v := Draw; v", "Draw (0)"},
		{"27-five", "", "v := grid.New(2); v[0][1] = grid.White; 1", "(a 2x2 board)\n    0  1\n 0  .  W\n 1  .  ."},
		{"01-sum", "", `v := errors.New("no\x1b"); 1`, `error "no\x1b"`},
		{"01-sum", "", "type node struct{ next *node }\nv := &node{}\nv.next = v\n1", "&{next:&{next:&{next:&...}}}"},
	} {
		got := traced(t, solved(c.id, c.declarations), c.code)
		if len(got.Steps) == 0 {
			t.Errorf("%s: %s", c.code, got.Failure)
		} else if value, _ := got.Steps[len(got.Steps)-1].Value("v"); trace.Plain(value) != c.want {
			t.Errorf("%s: v is %q, want %q", c.code, trace.Plain(value), c.want)
		}
	}
}

func TestGivenCodeIsSteppedOver(t *testing.T) {
	got := traced(t, solved("12-cards", ""), `MustHand("AS")`)
	var functions []string
	for _, s := range got.Steps {
		functions = append(functions, s.Func)
	}
	if !slices.Contains(functions, "Parse") || slices.Contains(functions, "MustHand") || slices.Contains(functions, "ParseHand") {
		t.Errorf("the steps are in %v", slices.Compact(functions))
	}
}

func TestAPanicEndsOnItsLine(t *testing.T) {
	got := traced(t, solved("08-decks", "func Sum(hand []int) int {\ndefer func() { _ = len(hand) }()\nreturn 1 +\nhand[len(hand)]\n}"), "Sum(nil)")
	if last := got.Steps[len(got.Steps)-1]; last.Event != trace.Panics || last.Line != 5 || last.Func != "Sum" || !strings.Contains(got.Failure, "position 0 of something empty") {
		t.Errorf("the last step is %+v, after %s", last, got.Failure)
	}
}

func TestAnEndlessLoopIsCutOff(t *testing.T) {
	unit := solved("08-decks", "import \"fmt\"\nfunc Sum(hand []int) int {\nfor {\nfmt.Println(\"again\")\n}\n}")
	failing, err := Failing(t.Context(), newRunner(t), unit, nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, got := range []*trace.Trace{failing, traced(t, unit, "Sum(nil)")} {
		if !got.Cut || len(got.Steps) != trace.MostSteps || !strings.Contains(got.Failure, "cut off after 2000 steps") || len(got.Printed) > 7000 {
			t.Errorf("%d steps, %d bytes printed, and %q", len(got.Steps), len(got.Printed), got.Failure)
		}
	}
}

func TestGoroutinesAreToldApart(t *testing.T) {
	got := traced(t, solved("01-sum", ""), "var wg sync.WaitGroup; for i := range 2 { wg.Go(func() { Sum(i, i) }) }; wg.Wait()")
	argumentOf := map[int]string{}
	for i, s := range got.Steps {
		if s.Func == "Sum" {
			argumentOf[s.Goroutine], _ = s.Value("a")
			if stack := got.Stack(i); len(stack) != 2 || stack[1].Goroutine != s.Goroutine {
				t.Errorf("the stack of goroutine %d is %v", s.Goroutine, described(stack))
			}
		}
	}
	if len(argumentOf) != 2 || argumentOf[2] == "" || argumentOf[3] == "" || argumentOf[2] == argumentOf[3] {
		t.Errorf("the goroutines call Sum with %v", argumentOf)
	}
}

func TestEveryKindOfStatementRunsAsItWouldUntraced(t *testing.T) {
	const code = `import "iter"
type flag = bool
func Sum(a, b int) (_ int) { n, _ := all(a, []any{b, "x"}); return n }
func all[T any](a int, values []T) (n int, _ error) {
	defer func() { if recover() != nil { n += 1000 } }()
outer:
	for _, v := range values {
		switch v := any(v).(type) {
		case int:
			n += v
			continue outer
		default:
		}
		for {
			break outer
		}
	}
	if a < 0 { n = -1 } else if m := a * 2; m > 1 || flag(false) { n += m } else {}
	switch { case n == 0, n > 5: n += 100; fallthrough; default: }
	c := make(chan int, 1)
	select { case c <- 1: n += <-c; default: }
	for k := range count(3) { n := n; _ = n + k }
again:
	if n%2 == 1 { n++; goto again }
	for range 0 {}
	panic("caught")
}
func count(n int) iter.Seq[int] { return func(yield func(int) bool) { for i := 0; i < n && yield(i); i++ {} } }
`
	// 5, 2*3, 100 and 1 make 112, which is even.
	if got := traced(t, solved("01-sum", code), "Sum(3, 5)"); got.Result != "1112" || len(got.Steps) < 30 {
		t.Errorf("%q after %d steps. %s", got.Result, len(got.Steps), got.Failure)
	}
}
