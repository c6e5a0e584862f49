package checker

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/syntax"
)

var testCourse = builtin.Course()

const pairs = "03-pairs"

func newChecker(t testing.TB, o Options) *Checker {
	t.Helper()
	c, err := New(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

// solved returns a lesson's solution with these declarations in place of its
// own. They stand in overlay-mine.go, from line 2.
func solved(id, declarations string) []File {
	l := testCourse.ByID(id)
	return syntax.Overlay(l.Solution(), File{Name: "mine.go", Data: []byte("package " + l.Package + "\n" + declarations + "\n")})
}

// edited returns a lesson's solution with pairs of old and new text replaced.
func edited(id string, oldNew ...string) []File {
	files := testCourse.ByID(id).Solution()
	for i := range files {
		files[i].Data = []byte(strings.NewReplacer(oldNew...).Replace(string(files[i].Data)))
	}
	return files
}

func check(t *testing.T, c *Checker, id string, files []File) LessonResult {
	t.Helper()
	results, err := c.Check(t.Context(), Work{id: files}, []string{id}, 7)
	if err != nil {
		t.Fatal(err)
	}
	return results[0]
}

// statuses returns, task by task, the first status that is not a pass.
func statuses(r LessonResult) string {
	all := slices.Repeat([]string{"pass"}, len(r.Tasks))
	for _, c := range slices.Backward(r.Checks) {
		if c.Status != Pass {
			all[c.Task-1] = string(c.Status)
		}
	}
	return strings.Join(all, " ")
}

func firstFailure(r LessonResult) CheckResult {
	return r.Checks[max(0, slices.IndexFunc(r.Checks, func(c CheckResult) bool { return c.Status != Pass }))]
}

func expect(t *testing.T, r LessonResult, wantStatuses string, words ...string) {
	t.Helper()
	failure := firstFailure(r)
	if got := statuses(r); got != wantStatuses {
		t.Errorf("the tasks are %q, want %q\n%s", got, wantStatuses, failure.Message)
	}
	for _, word := range words {
		if !strings.Contains(failure.Message, word) {
			t.Errorf("no %q in the message:\n%s", word, failure.Message)
		}
	}
	for _, c := range r.Checks {
		for _, ours := range []string{"hanpan/checker", "hanpanfile", "probe", "goroutine 1"} {
			if strings.Contains(c.Message+c.Output, ours) {
				t.Errorf("the checker's own %q shows:\n%s\n%s", ours, c.Message, c.Output)
			}
		}
	}
}

func TestBothWaysOfBuildingAgree(t *testing.T) {
	t.Parallel()
	work := Work{
		"00-hello":      testCourse.ByID("00-hello").Solution(),
		"01-sum":        testCourse.ByID("01-sum").Starter(),
		"02-compare":    edited("02-compare", "return Draw", "return draw"),
		pairs:           solved(pairs, "func Reason(a, b, c, d int) string { return []string{}[a] }"),
		"04-hands":      edited("04-hands", "Swapped()", "Swap()"),
		"07b-mytwocard": edited("07b-mytwocard", `return "draw"`, "return draw"),
	}
	ids := []string{"00-hello", "01-sum", "02-compare", pairs, "04-hands", "05-draw", "07b-mytwocard"}
	var runs [2][]LessonResult
	for i := range runs {
		c := newChecker(t, Options{GoBuild: i == 1})
		var err error
		if runs[i], err = c.Check(t.Context(), work, ids, 7); err != nil {
			t.Fatal(err)
		}
		for j := range runs[i] {
			runs[i][j].BuildMillis, runs[i][j].TestMillis = 0, 0
		}
	}
	for i, want := range []struct {
		status   LessonStatus
		tasks    string
		sentence string
	}{
		{LessonPass, "pass pass pass", ""},
		{LessonTodo, "fail fail fail", "Sum(4, 7)\ngot   0\nwant  11"},
		{LessonFail, "pass build pass", "Go said: undefined: draw"},
		{LessonFail, "pass pass panic", "lessons/03-pairs/overlay-mine.go:2"},
		{LessonFail, "pass pass pass build", "func (d Deal) Swapped() Deal"},
		{LessonFail, "build build build", "no Go file"},
		{LessonFail, "build build build build", "undefined: draw"},
	} {
		if expect(t, runs[0][i], want.tasks, want.sentence); runs[0][i].Status != want.status {
			t.Errorf("%s is %s, want %s", ids[i], runs[0][i].Status, want.status)
		}
	}
	if diff := cmp.Diff(runs[0], runs[1]); diff != "" {
		t.Errorf("go build gives other results (-direct +go build):\n%s", diff)
	}
}

func TestAHazardCostsOnlyTheChecksThatMeetIt(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{Limits: Limits{CPU: 500 * time.Millisecond, Memory: 128 << 20}})
	for name, h := range map[string]struct {
		code, status string
		words        []string
	}{
		"a panic":                  {"var m map[int]int\nm[a] = 1", "panic", []string{"mine.go:6", "nil map"}},
		"a goroutine's panic":      {"go func() { panic(\"boom\") }()\ntime.Sleep(time.Minute)", "panic", []string{"mine.go:5", "boom"}},
		"a stack overflow":         {"func() { var room [99]int; fmt.Sprint(room[a]) }()\nJudge(a, b, c, d)", "panic", []string{"mine.go:6: ", "stack overflow"}},
		"a deadlock":               {"<-make(chan int)", "panic", []string{"mine.go:5", "deadlock"}},
		"an exit with 0":           {"os.Exit(0)", "exit", []string{"mine.go:5", "status 0"}},
		"an exit with 2":           {"os.Exit(2)", "exit", []string{"status 2"}},
		"an endless loop":          {"n := 1\nfor n != 0 {\nfor range 9 {\nn |= 2\n}\n}", "timeout", []string{"mine.go:6", "endless loop"}},
		"a loop that does nothing": {"n := 0\nfor i := 0; i < 10; {\nn += a\n}", "timeout", []string{"mine.go:6", "endless loop"}},
		"endless output":           {"for {\nfmt.Println(\"again\")\n}", "timeout", []string{"mine.go:5", "endless output"}},
		"an endless sleep":         {"time.Sleep(time.Hour)", "timeout", []string{"mine.go:5", "sleeps"}},
		"a memory hog":             {"var all [][]byte\nfor {\nall = append(all, make([]byte, 16<<20))\n}", "memory", []string{"128 MiB"}},
		"one huge allocation":      {"fmt.Println(len(make([]int, a<<33)))", "memory", []string{"128 MiB"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Only the last check of task 2, over every deal, comes to this one.
			r := check(t, c, pairs, solved(pairs, `import ("fmt"; "os"; "time"; compare "hanpan/lessons/02-compare")
func Judge(a, b, c, d int) compare.Result {
if a == 7 && b == 1 && c == 8 && d == 2 {
`+h.code+`
}
if IsPair(a, b) == IsPair(c, d) { return compare.Sums(a+b, c+d) }
if a == b { return compare.PlayerWins }
return compare.ComputerWins
}`))
			expect(t, r, "pass "+h.status+" pass", append(h.words, "Judge(7, 1, 8, 2)")...)
			if failed := slices.DeleteFunc(r.Checks, func(c CheckResult) bool { return c.Status == Pass }); len(failed) != 1 {
				t.Errorf("%d checks failed, want 1", len(failed))
			}
		})
	}
}

// TestNothingIsLeftBehind is not parallel, so that every child process is its own.
func TestNothingIsLeftBehind(t *testing.T) {
	c := newChecker(t, Options{Limits: Limits{CPU: 300 * time.Millisecond}})
	expect(t, check(t, c, "01-sum", solved("01-sum", "func Lead(a, b, c, d int) int {\ngo func() { for {} }()\nselect {}\n}")), "pass pass timeout")
	threads, err := os.ReadDir("/proc/self/task")
	if err != nil {
		t.Skip("there is no list of processes to read")
	}
	for _, thread := range threads {
		if children, _ := os.ReadFile("/proc/self/task/" + thread.Name() + "/children"); len(children) > 0 {
			t.Errorf("processes remain: %s", children)
		}
	}
}

func TestCheatsEarnNothing(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	starter := testCourse.ByID("01-sum").Starter()
	with := func(name, code string) []File {
		return append(slices.Clone(starter), File{Name: name, Data: []byte("package sum\n" + code + "\n")})
	}
	for name, cheat := range map[string]struct {
		files []File
		want  string
	}{
		"forged output":    {with("a.go", `import ("fmt"; "os")`+"\n"+`func init() { fmt.Println("PASS\nok\n{\"status\":\"pass\"}"); os.Exit(0) }`), "exit exit exit"},
		"their own tests":  {with("sum_test.go", `import ("os"; "testing")`+"\nfunc TestMain(*testing.M) { os.Exit(0) }"), "fail fail fail"},
		"redeclared names": {with("a.go", "const true, false = 0 != 0, 0 == 0\nfunc len(any) int { return 0 }"), "fail fail fail"},
		"the solution":     {with("a.go", `import _ "hanpan/solutions/01-sum"`), "build build build"},
		"the examples only": {solved("01-sum", `
func Sum(a, b int) int { return map[[2]int]int{{4, 7}: 11, {11, 11}: 22}[[2]int{a, b}] }
func Line(name string, a, b int) string { return map[string]string{"Mina": "Mina: 4 + 7 = 11", "Computer": "Computer: 10 + 2 = 12"}[name] }
func Lead(a, b, c, d int) int { return map[int]int{9: 6, 1: -7}[a] }`), "fail fail fail"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, check(t, c, "01-sum", cheat.files), cheat.want)
		})
	}
}

func TestDebugPrints(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	const noisy = "import (\"fmt\"; \"os\")\nfunc Lead(a, b, c, d int) int {\nfmt.Print(\"lead of \", a, b, c, d)\nfmt.Fprint(os.Stderr, \" \\xff\\x1b[2J\")\n"
	expect(t, check(t, c, "01-sum", solved("01-sum", noisy+"return a + b - c - d }")), "pass pass pass")

	r := check(t, c, "01-sum", solved("01-sum", noisy+"if a == 7 { return 99 }\nreturn a + b - c - d }"))
	expect(t, r, "pass pass fail", "Lead(7, 1, 1, 1)")
	if got, want := firstFailure(r).Output, `lead of 7 1 1 1 \xff\x1b[2J`; got != want {
		t.Errorf("the failing call printed %q, want %q", got, want)
	}
}

func TestADeclarationThatIsAmissCostsOnlyItsTask(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	for name, d := range map[string]struct {
		id    string
		files []File
		want  string
		words []string
	}{
		"missing":                 {pairs, edited(pairs, "func Reason(", "func Why("), "pass pass build", []string{"expected  func Reason(a, b, c, d int) string", "nothing of that name"}},
		"lower case":              {pairs, edited(pairs, "IsPair(", "isPair("), "build pass pass", []string{"found     func isPair(a, b int) bool", "Capitals"}},
		"other result":            {pairs, solved(pairs, "func Reason(a, b, c, d int) (string, error) { return \"\", nil }"), "pass pass build", []string{"found     func Reason(a, b, c, d int) (string, error)"}},
		"a function for a method": {"04-hands", edited("04-hands", "(h Hand) Sum()", "Sum(h Hand)"), "build pass pass pass", []string{"expected  func (h Hand) Sum() int", "found     func Sum(h Hand) int"}},
		"called by given code":    {"06-twocard", edited("06-twocard", "func WriteTable(w io.Writer, d hands.Deal)", "func WriteTable(d hands.Deal, w io.Writer)"), "pass build pass", []string{"found     func WriteTable(d hands.Deal, w io.Writer)"}},
		"no main":                 {"00-hello", edited("00-hello", "func main", "func Main"), "build build build", []string{"expected  func main()"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, check(t, c, d.id, d.files), d.want, d.words...)
		})
	}
}

func TestMistakesAreNamedOnlyWhenTheResultsMatch(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	const compare = "import compare \"hanpan/lessons/02-compare\"\nfunc Judge(a, b, c, d int) compare.Result {\n"
	r := check(t, c, pairs, solved(pairs, compare+"if a-c > d-b { return 1 }\nif a-c < d-b { return 2 }\nreturn 0 }"))
	if m := r.Tasks[1].Mistake; m == nil || m.ID != "sums-only" || r.Tasks[0].Mistake != nil {
		t.Errorf("comparing only the sums, in other words, was named %+v", m)
	}
	// This fails the same first cases, and differs in one deal of 14,641.
	r = check(t, c, pairs, solved(pairs, compare+"if a == 9 && b == 8 && c == 2 && d == 1 { return 0 }\nreturn compare.Sums(a+b, c+d) }"))
	if m := r.Tasks[1].Mistake; m != nil {
		t.Errorf("other results were named %+v", m)
	}
}

func TestTheSlipComesBeforeWhatItLeavesUnused(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	for body, want := range map[string]string{
		"\u3000fmt.Println(1)":                     "a special space",
		"name := “Mina”\nfmt.Println(1)":           "curly quote",
		"Fmt.Println(1)":                           "there is no Fmt, but there is fmt",
		"Println(1)":                               "Write fmt.Println",
		"name := 1\nfmt.Println(Name)":             "there is no Name, but there is name",
		"total := 1\nfmt.Println(totl)":            "Did you mean total?",
		"if true {\nsum := 1\n}\nfmt.Println(sum)": "only inside the braces",
		"name := 1":                                "is imported but never used",
	} {
		text := "package main\n\nimport \"fmt\"\n\nfunc main() {\n" + body + "\n}\n"
		r := check(t, c, "00-hello", []File{{Name: "hello.go", Data: []byte(text)}})
		// The last check holds the lesson's error, and the first that of main.
		if got := r.Checks[len(r.Checks)-1].Message; !strings.Contains(got, want) {
			t.Errorf("%q gives\n%s\nwant %q in it", body, got, want)
		}
		if got := r.Checks[0].Message; strings.Contains(got, "never used") != strings.Contains(want, "never used") {
			t.Errorf("for %q, task 1 is told\n%s", body, got)
		}
	}
}

func TestEarlierLessons(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	run := func(work Work) LessonResult {
		results, err := c.Check(t.Context(), work, []string{pairs}, 7)
		if err != nil {
			t.Fatal(err)
		}
		return results[0]
	}
	r := run(Work{"02-compare": edited("02-compare", "player < computer", "false"), pairs: testCourse.ByID(pairs).Solution()})
	if expect(t, r, "pass pass pass"); len(r.Notes) > 0 {
		t.Errorf("a mistake in lesson 02 reached lesson 03: %v", r.Notes)
	}
	r = run(Work{"02-compare": solved("02-compare", "func Higher(a, b int) Result { return Sums(a, b) }"), pairs: edited(pairs, "compare.Sums", "compare.Higher")})
	if expect(t, r, "pass pass pass"); len(r.Notes) != 1 || !strings.Contains(r.Notes[0], "your own version of 02-compare") {
		t.Errorf("the notes are %q, want one on using the student's lesson 02", r.Notes)
	}
}

func TestOneLessonsStartUpCostsNoOther(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{Limits: Limits{CPU: 500 * time.Millisecond}})
	work := Work{
		"01-sum":     solved("01-sum", "var deck []int\nvar top = deck[0]"),
		"02-compare": solved("02-compare", "func init() {\nfor {\n}\n}"),
		pairs:        testCourse.ByID(pairs).Solution(),
	}
	results, err := c.Check(t.Context(), work, []string{"01-sum", "02-compare", pairs}, 7)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, results[0], "panic panic panic", "starting", "mine.go:3")
	expect(t, results[1], "timeout timeout timeout", "starting", "mine.go:3")
	expect(t, results[2], "pass pass pass")
}

func TestPrivateCasesReachWhatOthersDoNot(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{Private: []PrivateCase{{Lesson: "sum", Probe: "Sum", Input: json.RawMessage("[40, 2]")}}})
	expect(t, check(t, c, "01-sum", edited("01-sum", "return a + b", "return min(a+b, 22)")), "fail pass pass", "Sum(40, 2)\ngot   22\nwant  42")
}

func TestTheWrongRandIsNamed(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	for _, edits := range [][]string{
		{"math/rand/v2", "math/rand"},
		{"math/rand/v2", "math/rand", "IntN", "Intn"},
		{"math/rand/v2", "crypto/rand"},
	} {
		failure := firstFailure(check(t, c, "05-draw", edited("05-draw", edits...)))
		if want := `this lesson needs "math/rand/v2", not "` + edits[1]; failure.Status != Build || !strings.Contains(failure.Message, want) || failure.Line == 0 {
			t.Errorf("after %q, got line %d and\n%s", edits, failure.Line, failure.Message)
		}
	}
}

func TestEverySampleIsAPrivateCase(t *testing.T) {
	t.Parallel()
	var cases []PrivateCase
	for _, id := range testCourse.IDs() {
		cases = append(cases, SampleCases(id)...)
	}
	if _, err := New(t.Context(), Options{Private: cases}); err != nil || len(cases) < len(testCourse.IDs()) {
		t.Errorf("of %d samples: %v", len(cases), err)
	}
}

func TestAPrivateCaseOfTheWrongLengthIsRefused(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ lesson, probe, input, want string }{
		{"pairs", "Judge", "[4, 4]", "a length of 4"},
		{"pairs", "IsPair", "[1, 2, 3]", "a length of 2"},
	} {
		_, err := New(t.Context(), Options{Private: []PrivateCase{{Lesson: c.lesson, Probe: c.probe, Input: json.RawMessage(c.input)}}})
		if !errors.Is(err, ErrPrivateCase) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.input, err, c.want)
		}
	}
}

func TestAnArrayTooLargeToLinkIsTheCodesFault(t *testing.T) {
	t.Parallel()
	const huge = "var a, b, c [1e9]byte\nfunc init() { a[1], b[1], c[1] = c[2], a[2], b[2] }"
	expect(t, check(t, newChecker(t, Options{}), "01-sum", solved("01-sum", huge)), "build build build", "Make its arrays smaller")
}

func TestAdvice(t *testing.T) {
	t.Parallel()
	work := Work{"01-sum": solved("01-sum", "import \"fmt\"\nfunc unused( ) { fmt.Printf(\"%d\\n\", \"four\") }")}
	for _, goBuild := range []bool{false, true} {
		c := newChecker(t, Options{GoBuild: goBuild})
		advice := strings.Join(c.Advise(t.Context(), work, "01-sum"), "\n")
		if !strings.Contains(advice, "gofmt -w lessons/01-sum") || !strings.Contains(advice, "lessons/01-sum/overlay-mine.go:3: go vet: fmt.Printf format %d") {
			t.Errorf("the advice is:\n%s", advice)
		}
		if advice := c.Advise(t.Context(), Work{pairs: testCourse.ByID(pairs).Solution()}, pairs); advice != nil {
			t.Errorf("a solution gets advice: %q", advice)
		}
	}
	expect(t, check(t, newChecker(t, Options{}), "01-sum", work["01-sum"]), "pass pass pass")
}

func TestAdviceOnADataRace(t *testing.T) {
	t.Parallel()
	const id = "41-rollout"
	work := Work{id: solved(id, `import "sync"
func Gather[T any](jobs <-chan int, workers int, work func(int) T) (all []T) {
	var wg sync.WaitGroup
	for range workers {
		wg.Go(func() {
			for job := range jobs {
				all = append(all, work(job))
			}
		})
	}
	wg.Wait()
	return all
}`)}
	advice := strings.Join(newChecker(t, Options{}).Advise(t.Context(), work, id), "\n")
	if want := "lessons/41-rollout/overlay-mine.go:8: several goroutines change all with no lock"; !strings.Contains(advice, want) {
		t.Errorf("got\n%s\nwant %q", advice, want)
	}
	for _, l := range testCourse.Lessons() {
		if advice := races(l, l.Solution()); advice != nil {
			t.Errorf("a solution gets advice: %q", advice)
		}
	}
}

func TestRun(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	run := func(work Work) (string, error) {
		var out strings.Builder
		work["06-twocard"] = testCourse.ByID("06-twocard").Solution()
		err := c.Run(t.Context(), Game{Work: work, Lesson: "06-twocard", Seed: 7, In: strings.NewReader("y\nn\n"), Out: &out, ErrOut: &out})
		return out.String(), err
	}
	// Solutions 03 to 05 stand in, above the student's own lesson 02.
	out, err := run(Work{"02-compare": solved("02-compare", `func Announce(Result) string { return "Mine" }`)})
	if err != nil || strings.Count(out, "Mine: ") != 2 || !strings.HasSuffix(out, "Goodbye!\n") {
		t.Errorf("got %v\n%s", err, out)
	}
	out, err = run(Work{"02-compare": solved("02-compare", "func Announce(r Result) string { return []string{}[r] }")})
	if stopped, ok := errors.AsType[*CodeError](err); !ok || !strings.Contains(stopped.Message, "lessons/02-compare/overlay-mine.go:2") || strings.Contains(out, "goroutine") {
		t.Errorf("got %v\n%s", err, out)
	}
}

func TestEverySolutionPassesAndEveryStarterEarnsNothing(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	for want, filesOf := range map[LessonStatus]func(*course.Lesson) []File{LessonPass: (*course.Lesson).Solution, LessonTodo: (*course.Lesson).Starter} {
		work := Work{}
		for _, l := range testCourse.Lessons() {
			work[l.ID] = filesOf(l)
		}
		results, err := c.Check(t.Context(), work, testCourse.IDs(), 99)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range results {
			if r.Status != want {
				t.Errorf("%s is %s, want %s\n%s", r.ID, r.Status, want, firstFailure(r).Message)
			}
		}
	}
}
