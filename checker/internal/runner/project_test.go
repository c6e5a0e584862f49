package runner

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/builtin"
	"hanpan/internal/result"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

const project = "07b-mytwocard"

// refereed returns the outcome of a check on each program. Their imports are found for them.
func refereed(t *testing.T, check func(*judge.T, referee.Program), programs ...string) (outcomes []Outcome) {
	t.Helper()
	r, err := New(t.Context(), child.Limits{CPU: 500 * time.Millisecond}, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	l := builtin.Course().ByID(project)
	r.SetChecks(l, []judge.Check{judge.Custom(1, "only", "", func(t *judge.T) { check(t, referee.Of(project)) })})
	const header = `package main; import ("bufio"; crand "crypto/rand"; "errors"; "flag"; "fmt"; "io/fs"; "log"; old "math/rand"; "math/rand/v2"; "os"; "time")` + "\n"
	var units []build.Unit
	for _, program := range programs {
		units = append(units, build.Unit{Lesson: l, Files: []source.File{syntax.MuteUnusedImports(source.File{Name: "main.go", Data: []byte(header + program)})}})
	}
	s, err := r.Load(t.Context(), units, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for i := range units {
		outcomes = append(outcomes, mark(t, s, i).Outcomes[0])
	}
	return outcomes
}

func wantAllPass(t *testing.T, check func(*judge.T, referee.Program), programs ...string) {
	t.Helper()
	for i, o := range refereed(t, check, programs...) {
		if o.Status != result.Pass {
			t.Errorf("%s\n%s: %s", programs[i], o.Status, o.Message)
		}
	}
}

// checkAdder wants a program that prints the total of the numbers so far, and ends with the input.
func checkAdder(plan ...string) func(*judge.T, referee.Program) {
	return func(t *judge.T, p referee.Program) {
		for _, s := range p.StartMany(t, 2, referee.Setup{Plan: plan}) {
			for i, want := range []int{1, 3, 6} {
				s.Type(fmt.Sprint(i+1), "It asks for a number.")
				if line := s.Expect("Total", "It shows the total."); line.Number("It is a number.") != want {
					line.Fail("The total is {total}.", want)
				}
			}
			s.EndInput("It asks for more.")
			s.MustEnd("It ends with the input.")
		}
	}
}

func TestEveryWayOfReadingAndPrintingPasses(t *testing.T) {
	programs := []string{
		`func main() { total, n := 0, 0; for { fmt.Print("Total: how much more? "); if _, err := fmt.Scan(&n); err != nil { return }; total += n; fmt.Println("Total:", total) } }`,
		`var total int; var in = bufio.NewScanner(os.Stdin)
		func main() { for in.Scan() { total += int(in.Text()[0] - '0'); fmt.Fprintf(os.Stderr, "\x1b[1m TOTAL : %d.\x1b[0m\r\n", total) } }`,
		`var seen = append(first, 0); var first = []int{}
		func init() { seen = append(seen, 0) }
		func main() {
			defer fmt.Println("Total: bye")
			for {
				line, err := bufio.NewReader(os.Stdin).ReadString('\n')
				if err != nil { os.Exit(0) }
				seen = append(seen, seen[len(seen)-1]+int(line[0]-'0'))
				time.Sleep(time.Minute)
				println("Total:", seen[len(seen)-1], map[bool]string{true: "", false: "again"}[seen[1] == 0 && seen[2] == 1])
			}
		}`,
		`func main() { for total, n := 0, 0; ; { if _, err := fmt.Scanf("%d\n", &n); err != nil { log.Fatal(err) }; total += n; fmt.Println(new(int)); log.Print("Total: ", total) } }`,
	}
	wantAllPass(t, checkAdder(), programs...)
	wantAllPass(t, checkAdder("1", "2", "9"), programs[1])
}

func TestAFailureShowsTheSession(t *testing.T) {
	outcomes := refereed(t, checkAdder(),
		`func main() { for n := 0; ; { fmt.Print("More? "); fmt.Scan(&n); fmt.Println("Total:", n); fmt.Println("Thanks") } }`,
		`func main() { var n int; fmt.Scan(&n); fmt.Print("Sure? "); fmt.Scan(&n) }`,
		`func main() { fmt.Println("Hello"); os.Exit(3) }`,
		`func main() { for total, n := 0, 0; ; { fmt.Scan(&n); total += n; fmt.Println("Total:", total) } }`,
		"func main() { var n int; fmt.Print(\"More? \"); fmt.Scan(&n)\nfmt.Println(1 / (n - 1)) }",
		"func main() { var n int; fmt.Scan(&n); fmt.Println(\"Total is\", n) }",
		"var zero int\nvar broken = func() int { if len(os.Args) > 0 && time.Now().Location() == time.UTC { return 1 / zero }; return 0 }()\nfunc main() {}",
	)
	for i, want := range []struct {
		status result.CheckStatus
		text   string
	}{
		{result.Fail, "  | More? [typed: 1]\n  | Total: 1\n  | Thanks\n  | More? [typed: 2]\n  > Total: 2\n  | Thanks\n  | More? [waits for input]\n\nThe total is 3."},
		{result.Fail, "  | [typed: 1]\n  > Sure? [waits for input]\n\nIt shows the total."},
		{result.Fail, "  | Hello\n  > [ends, with exit status 3]\n\nIt asks for a number."},
		{result.Timeout, "keeps reading after the input has ended"},
		{result.Panic, "main.go:3"},
		{result.Fail, "  > Total is 1\n  | [ends]\n\nIt shows the total. This line comes near"},
		{result.Panic, "divided by zero"},
	} {
		if got := outcomes[i]; got.Status != want.status || !strings.Contains(got.Message, want.text) {
			t.Errorf("program %d: got %s:\n%s\nwant %s with:\n%s", i, got.Status, got.Message, want.status, want.text)
		}
	}
	if got := outcomes[4].Output; got != "More? [typed: 1]\n" {
		t.Errorf("the session before a panic is shown as %q", got)
	}
}

// Typing a line runs the program again, and the referee fails one that then prints something else.
func TestEverySourceOfChanceRepeatsAndVaries(t *testing.T) {
	var programs []string
	for _, draw := range []string{
		`rand.IntN(1e9)`, `rand.N(int64(1e9))`, `rand.Perm(20)`, `old.Intn(1e9)`, `shared.Int()`,
		`rand.New(rand.NewPCG(rand.Uint64(), 0)).Int()`,
		`old.New(old.NewSource(time.Now().UnixNano())).Int()`,
		`func() int { old.Seed(time.Now().Unix()); return old.Int() }()`,
		`func() []byte { b := make([]byte, 9); crand.Read(b); return b }()`,
		`func() int { rand := shared; return rand.IntN(1e9) }()`,
	} {
		programs = append(programs, `var shared = rand.New(rand.NewPCG(uint64(time.Now().UnixNano()), 1))
		func main() { fmt.Println("Draw:", `+draw+`); fmt.Scanln() }`)
	}
	wantAllPass(t, func(t *judge.T, p referee.Program) {
		seen := map[string]bool{}
		for _, s := range p.StartMany(t, 5, referee.Setup{}) {
			line := s.Expect("Draw", "It draws.")
			if s.Type("", "It waits."); seen[line.Value] {
				line.Fail("Each run draws anew.")
			}
			seen[line.Value] = true
		}
	}, programs...)
}

func TestFlagsAndFilesBelongToTheSession(t *testing.T) {
	path := filepath.Join(t.TempDir(), "count.txt")
	program := fmt.Sprintf(`var step = flag.Int("step", 1, "")
	func main() {
		flag.Parse()
		data, err := os.ReadFile(%q)
		if err != nil && !(errors.Is(err, fs.ErrNotExist) && os.IsNotExist(err)) { panic(err) }
		data = append(data, make([]byte, *step)...)
		defer os.WriteFile(%[1]q, data, 0o644)
		fmt.Println("Count:", len(data))
		fmt.Scanln()
	}`, path)
	// Two programs with the same flag share one process.
	wantAllPass(t, func(t *judge.T, p referee.Program) {
		run := func(setup referee.Setup, want int) *referee.Session {
			s := p.Start(t, setup)
			if line := s.Expect("Count", "It counts."); line.Number("It is a number.") != want {
				line.Fail("The count is %d.", want)
			}
			if len(s.Files()) != len(setup.Files) {
				s.FailHere("A deferred call has not run while the program waits.")
			}
			s.Type("", "It waits.")
			return s
		}
		first := run(referee.Setup{Args: []string{"-step", "5"}}, 5)
		run(referee.Setup{Files: first.Files()}, 6)
		run(referee.Setup{}, 1)
		if s := p.Start(t, referee.Setup{Args: []string{"-other"}}); s.Waiting() || s.Status() != 2 {
			s.FailHere("An unknown flag ends the program with status 2.")
		}
	}, program, program)
	if _, err := os.Stat(path); err == nil {
		t.Error("a check wrote a real file")
	}
}
