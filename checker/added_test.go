package checker

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/lessondir"
)

const pileSolution = `package pile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	cards "hanpan/lessons/12-cards"
)

var ErrEmpty = errors.New("empty")

type Pile struct{ cards []cards.Card }

type Stats struct {
	Count int
	Mean  float64
}

func (p *Pile) Push(c cards.Card) {
	// TODO(task 1): put it on top.
	p.cards = append(p.cards, c)
}

func (p *Pile) Pop() (cards.Card, error) {
	// TODO(task 1): take the top.
	if len(p.cards) == 0 {
		return 0, ErrEmpty
	}
	top := p.cards[len(p.cards)-1]
	p.cards = p.cards[:len(p.cards)-1]
	return top, nil
}

func Echo(in io.Reader, out io.Writer) {
	// TODO(task 2): number the lines.
	for lines, n := bufio.NewScanner(in), 1; lines.Scan(); n++ {
		fmt.Fprintln(out, n, lines.Text())
	}
}

func Mix(deck []int, r *rand.Rand) {
	// TODO(task 3): shuffle.
	r.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
}

func Sum(numbers []int) Stats {
	// TODO(task 4): count and average.
	total := 0
	for _, n := range numbers {
		total += n
	}
	return Stats{len(numbers), float64(total) / float64(len(numbers))}
}
`

const pileCalls = `package pile

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	cards "hanpan/lessons/12-cards"
)

func Examples1(try func(...any)) {
	var p Pile
	for _, c := range []cards.Card{0, 12} {
		p.Push(c)
	}
	try(p.Pop())
	try(p.Pop())
	try(p.Pop())
	_, err := p.Pop()
	try(errors.Is(err, ErrEmpty))
}

func Examples2(try func(...any)) {
	for _, text := range []string{"a\nb\n"} {
		var out strings.Builder
		Echo(strings.NewReader(text), &out)
		try(&out)
	}
}

func Examples3(try func(...any), r *rand.Rand) {
	for range 20 {
		deck := r.Perm(3 + r.IntN(5))
		Mix(deck, r)
		try(slices.Sorted(slices.Values(deck)))
	}
}

func Examples4(try func(...any)) {
	for _, n := range []int{1, 2, 7} {
		try(Sum([]int{n, n + 1, 1}))
	}
}
`

func loadPile(t *testing.T, calls string) *Checker {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "50-pile")
	err := os.Mkdir(dir, 0o777)
	for name, text := range map[string]string{"README.md": "# A pile\n", "pile.go": pileSolution, "calls.go": calls} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	c, _, loadErr := lessondir.Load(builtin.Course(), dir)
	if err = errors.Join(err, loadErr); err != nil {
		t.Fatal(err)
	}
	checker, err := New(t.Context(), Options{Course: c, Limits: Limits{CPU: 300 * time.Millisecond}})
	if err != nil {
		t.Fatal(err)
	}
	return checker
}

func TestALessonOfOnesOwn(t *testing.T) {
	c := loadPile(t, pileCalls)
	tests := []struct {
		name  string
		edits []string
		// task is the only one that fails, or 0.
		task   int
		status CheckStatus
		says   string
	}{
		{name: "the solution"},
		{name: "other results beside an error", edits: []string{"return 0, ErrEmpty", `return -1, fmt.Errorf("no card: %w", ErrEmpty)`}},
		{name: "more numbers drawn", edits: []string{"r.Shuffle(", "r.Perm(9); r.Shuffle("}},
		{name: "a field added, and a float rounded otherwise", edits: []string{
			"Mean  float64", "Mean float64; Total int", "float64(total) / float64(len(numbers))}", "float64(total)*(1/float64(len(numbers))) + 1e-12, total}",
		}},
		{"state", []string{"top := p.cards[len(p.cards)-1]", "top := p.cards[0]"}, 1, Fail, "var p Pile\np.Push(AS)\np.Push(KS)\np.Pop()\ngot   AS, nil\nwant  KS, nil"},
		{"no error", []string{"return 0, ErrEmpty", "return 0, nil"}, 1, Fail, "want  an error, in any words"},
		{"another error", []string{"return 0, ErrEmpty", `return 0, errors.New("empty")`}, 1, Fail, "_, err := p.Pop()\nerrors.Is(err, ErrEmpty)\ngot   false"},
		{"a panic", []string{"len(p.cards) == 0", "false"}, 1, Panic, "p.Pop()\np.Pop()\np.Pop()\n\nlessons/50-pile/pile.go:32"},
		{"a reader and a writer", []string{"(in), 1;", "(in), 0;"}, 2, Fail, `Echo(strings.NewReader("a\nb\n"), &out)` + "\n&out\ngot   0 a\n      1 b"},
		{"a lost card", []string{"deck[j], deck[i] }", "deck[j], deck[j] }"}, 3, Fail, "Mix(deck, r)\nslices.Sorted(slices.Values(deck))"},
		{"a wrong field", []string{"float64(total) / float64(len(numbers))", "float64(total / len(numbers))"}, 4, Fail, "Sum([]int{1, 2, 1})\ngot   Stats{Count: 3, Mean: 1}"},
		{"a hang in the last call", []string{"total := 0", "total := 0\nfor numbers[0] == 7 {\n}"}, 4, Timeout, "Sum([]int{7, 8, 1})\n\nlessons/50-pile/pile.go:52"},
		{"a renamed function", []string{"func Sum(", "func sum("}, 4, Build, "Capitals count"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			code := strings.NewReplacer(test.edits...).Replace(pileSolution)
			if code == pileSolution && test.edits != nil {
				t.Fatal("the edit changes nothing")
			}
			results, err := c.Check(t.Context(), Work{"50-pile": {{Name: "pile.go", Data: []byte(code)}}}, []string{"50-pile"}, 1)
			if err != nil {
				t.Fatal(err)
			}
			for _, check := range results[0].Checks {
				if check.Task == test.task && (check.Status != test.status || !strings.Contains(check.Message, test.says)) {
					t.Errorf("task %d: %s, want %s with %q:\n%s", check.Task, check.Status, test.status, test.says, check.Message)
				} else if check.Task != test.task && check.Status != Pass {
					t.Errorf("task %d: %s\n%s", check.Task, check.Status, check.Message)
				}
			}
		})
	}
}

func TestFaultyCallsAreTheLessonsFault(t *testing.T) {
	for call, says := range map[string]string{
		"try(rand.Uint64())":            "gives other results each time",
		"try(Pile{}.cards)":             "calls.go:42: ",
		"try(Sum(nil).Count / (n - n))": "does not get through Examples4",
	} {
		c := loadPile(t, strings.Replace(pileCalls, "try(Sum([]int{n, n + 1, 1}))", call+"; _ = n", 1))
		_, err := c.Check(t.Context(), Work{"50-pile": {{Name: "pile.go", Data: []byte(pileSolution)}}}, []string{"50-pile"}, 1)
		if !errors.Is(err, runner.ErrLesson) || !strings.Contains(err.Error(), says) {
			t.Errorf("%s gives %v, want %q", call, err, says)
		}
	}
}
