package checker

import (
	"slices"
	"strings"
	"testing"
)

// Each wrong answer here gives right results on some runs, or on all but very few.
func TestLuckDecidesNothing(t *testing.T) {
	t.Parallel()
	const imports = `import ("maps"; "runtime"; "slices"; "sync"; "sync/atomic"; "time")` + "\n"
	run := func(body string) []File {
		return solved("19-edge", imports+"func Run(batches []Batch, workers int, play func(Batch)) {\n"+body+"\n}")
	}
	const everyNth = "for w := range workers { go func() { for i := w; i < len(batches); i += workers { play(batches[i]) }; done.Add(1) }() }\n"
	const startWorkers = "var done atomic.Int64\n" + everyNth
	takeNext := func(lock, unlock string) string {
		return "var wg sync.WaitGroup; var mu sync.Mutex; _ = &mu; next := 0\n" +
			"for range workers { wg.Go(func() { for {" + lock + "; i := next; next++;" + unlock + "; if i >= len(batches) { return }; play(batches[i]) } }) }\nwg.Wait()"
	}
	gather := func(wait string) []File {
		return solved("41-rollout", imports+`func Gather[T any](jobs <-chan int, workers int, work func(int) T) (all []T) {
			var mu sync.Mutex
			var done atomic.Int64
			for range workers {
				go func() {
					for job := range jobs { result := work(job); mu.Lock(); all = append(all, result); mu.Unlock() }
					done.Add(1)
				}()
			}
			`+wait+`
			return all
		}`)
	}
	const poll = "for done.Load() < int64(workers) { time.Sleep(5 * time.Millisecond) }"
	without := func(result string) []File {
		return solved("20-hwatu", imports+`func Without(gone []Card) (left []Card) {
			at := map[int]Card{}
			for i, c := range Deck() { if !slices.Contains(gone, c) { at[i] = c } }
			`+result+"\n}")
	}

	c := newChecker(t, Options{})
	for _, tc := range []struct {
		name, lesson string
		files        []File
		tasks, words string
	}{
		{"a long sleep for a wait", "19-edge", run(startWorkers + "time.Sleep(time.Second)"), "pass pass pass fail", "a sleep is not enough"},
		{"a timer for a wait", "19-edge", run(startWorkers + "<-time.After(50 * time.Millisecond)"), "pass pass pass fail", "a sleep is not enough"},
		{"polling is a wait", "19-edge", run("runtime.GOMAXPROCS(workers)\n" + startWorkers + poll), "pass pass pass pass", ""},
		{"no more workers than cores", "19-edge", run("workers = min(workers, runtime.NumCPU())\n" + startWorkers + poll), "pass pass pass fail", "All 4 workers"},
		{"a counter with no lock", "19-edge", run(takeNext("", "")), "pass pass pass fail", "needs a lock"},
		{"a counter with a lock", "19-edge", run(takeNext("mu.Lock()", "mu.Unlock()")), "pass pass pass pass", ""},
		{"a sleep before the results are taken", "41-rollout", gather("time.Sleep(20 * time.Millisecond)"), "pass pass pass fail", ""},
		{"polling for the results", "41-rollout", gather(poll), "pass pass pass pass", ""},
		{
			"winners in a map's order", "22-showdown",
			edited("22-showdown", "for i, score := range scores {", "var bySeat map[int]int = maps.Collect(slices.All(scores)); for i, score := range bySeat {", `"slices"`, `"maps"; "slices"`),
			"pass pass pass fail", "order of a range over a map",
		},
		{"cards in the order of maps.Values", "20-hwatu", without("return slices.Collect(maps.Values(at))"), "pass fail pass pass", "order of a range over a map"},
		{
			"sorted keys", "20-hwatu",
			without("for _, i := range slices.Sorted(maps.Keys(at)) { left = append(left, at[i]) }; return left"), "pass pass pass pass", "",
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			expect(t, check(t, c, tc.lesson, tc.files), tc.tasks, tc.words)
		})
	}
}

// On a busy machine an earlier check may catch this too, so the one that always must is named.
func TestTakingTurnsFindsAnUnlockBeforeTheReport(t *testing.T) {
	t.Parallel()
	r := check(t, newChecker(t, Options{}), "19-edge", edited("19-edge", "m.Report(m.total)", "m.mu.Unlock(); m.mu.Lock(); m.Report(m.total)"))
	expect(t, r, "pass pass fail pass")
	if !slices.ContainsFunc(r.Checks, func(c CheckResult) bool {
		return c.ID == "record-in-turns" && strings.Contains(c.Message, "none may get in")
	}) {
		t.Errorf("record-in-turns did not find it: %+v", r.Checks)
	}
}

func TestAnErrorBesideAHookIsShownAsWritten(t *testing.T) {
	t.Parallel()
	r := check(t, newChecker(t, Options{}), pairs, solved(pairs, "func IsPair(a, b int) bool { for range map[int]int{} { return a }; return false }"))
	if failure := firstFailure(r); failure.Status != Build || failure.Line != 2 || strings.Contains(failure.Message, "hooks") {
		t.Errorf("got %s at line %d:\n%s", failure.Status, failure.Line, failure.Message)
	}
}

func TestOneLessonsCodeDisturbsNoOther(t *testing.T) {
	t.Parallel()
	// The timer is set off by the next lesson's first call, so no clock decides the test.
	const timer = `import ("context"; "io"; "os")
		type trigger struct{ cancel func() }
		func init() { ctx, cancel := context.WithCancel(context.Background()); context.AfterFunc(ctx, func() { os.Exit(0) }); io.Discard = trigger{cancel} }
		func (t trigger) Write(p []byte) (int, error) { t.cancel(); select {} }`
	work := Work{
		"01-sum": solved("01-sum", timer),
		pairs:    solved(pairs, "import \"io\"\nfunc IsPair(a, b int) bool { io.Discard.Write(nil); return a == b }"),
	}
	results, err := newChecker(t, Options{}).Check(t.Context(), work, []string{"01-sum", pairs}, 7)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, results[1], "pass pass pass")
}

func TestSkippingAnInstructionPassesAndIsTold(t *testing.T) {
	t.Parallel()
	c := newChecker(t, Options{})
	const hello = `import "fmt"
		func main() { fmt.Println("Hello!"); fmt.Println("Welcome to the table!\nGood luck, Bo\nChips left:", 100-30) }`
	for _, tc := range []struct {
		lesson, declarations string
		told                 []string
	}{
		{"00-hello", hello, []string{"overlay-mine.go:3: Task 1 asks", "Task 2 asks for a variable", "Task 3 asks for one variable"}},
		{"02-compare", "const Draw, PlayerWins, ComputerWins Result = 0, 1, 2 // no iota", []string{"with iota"}},
		{"02-compare", "func Sums(a, b int) Result { if a > b { return 1 }; if a < b { return 2 }; return 0 }", []string{"by name"}},
		{"20-hwatu", "import \"math/rand/v2\"\nfunc DealByRedraw(r *rand.Rand, n int) []Card { return DealByShuffle(r, n) }", []string{"Shuffling is task 4"}},
		{"20-hwatu", "import \"math/rand/v2\"\nfunc DealByShuffle(r *rand.Rand, n int) []Card { return DealByRedraw(r, n) }", []string{"Redrawing is task 3"}},
	} {
		files := solved(tc.lesson, tc.declarations)
		if r := check(t, c, tc.lesson, files); r.Status != LessonPass {
			t.Errorf("%s does not pass:\n%s", tc.declarations, firstFailure(r).Message)
		}
		advice := strings.Join(c.Advise(t.Context(), Work{tc.lesson: files}, tc.lesson), "\n")
		for _, words := range tc.told {
			if !strings.Contains(advice, words) {
				t.Errorf("no %q in the advice:\n%s", words, advice)
			}
		}
	}
}
