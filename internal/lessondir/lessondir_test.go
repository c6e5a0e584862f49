package lessondir

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/internal/builtin"
	"hanpan/internal/course"
)

const (
	plainSolution = "package yut\n\nfunc Steps(flat int) int {\n\t// TODO(task 1): count.\n\treturn flat\n}\n"
	plainCalls    = "package yut\n\nfunc Examples1(try func(...any)) { try(Steps(1)) }\n"
	secret        = "version = 1\nsecret = \"s\"\n"
)

// load reads a small lesson with some of its files replaced.
func load(t *testing.T, id string, changed map[string]string) (*course.Lesson, *Dir, error) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), id)
	files := map[string]string{"README.md": "# Yut\n", "yut.go": plainSolution, "calls.go": plainCalls}
	maps.Copy(files, changed)
	if err := os.Mkdir(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	c, dirs, err := Load(builtin.Course(), dir)
	if err != nil {
		return nil, nil, err
	}
	return c.ByID(id), dirs[0], nil
}

func TestTheStarterHasNoAnswer(t *testing.T) {
	l, _, err := load(t, "50-yut", map[string]string{"yut.go": `// Package yut is a game.
package yut

import (
	"slices"
	"time"
)

// The trick is to sort first.

const (
	Sticks = 4
	// best is the answer.
	best = 5
)

type Throw int

type Board struct{ squares [size]int }

const size = 20

type sorter []int

func (s sorter) Len() int { return len(s) }

// Given: a help.
func double(n int) int {
	total := 2 * n
	return total
}

func total(all []int) int { return slices.Max(all) }

func (b Board) secret() int { return best }

// Steps counts.
func Steps(flat int) (Throw, Board, time.Duration, error) {
	// Sort, and take the last.
	n := total(sorter{flat}) + Board{}.secret()
	// TODO(task 1): count the
	// flat sides.
	return Throw(n), Board{}, 0, nil // as easy as that
}
`, "ANSWERS.md": "five"})
	if err != nil {
		t.Fatal(err)
	}
	want := `// Package yut is a game.
package yut

import "time"

const (
	Sticks = 4
)

type Throw int

type Board struct{ squares [size]int }

const size = 20

// Given: a help.
func double(n int) int {
	total := 2 * n
	return total
}

// Steps counts.
func Steps(flat int) (Throw, Board, time.Duration, error) {
	// TODO(task 1): count the
	// flat sides.
	var zero3 time.Duration
	return 0, Board{}, zero3, nil
}
`
	if diff := cmp.Diff(want, string(l.Starter()[0].Data)); diff != "" {
		t.Error(diff)
	}
	if len(l.Pages()) != 1 {
		t.Errorf("%d pages are handed out, want only the text", len(l.Pages()))
	}
}

func TestTasksAreFoundInAnyLanguage(t *testing.T) {
	for text, want := range map[string]string{
		"# 윷\n\n### 과제 1: 걸음 세기\n":                                  "걸음 세기",
		"\uFEFF# 윷\r\n\r\n## 1번: 걸음\r\n":                            "걸음",
		"# Yut\n\n## Regel 1\n## Regel 2\n\n## Aufgabe 1. Zählen\n": "Zählen",
		"# Yut\n\n```\n### Task 1: no\n```\n":                       "Task 1",
	} {
		l, _, err := load(t, "50-yut", map[string]string{"README.md": text})
		if err != nil || len(l.Tasks) != 1 || l.Tasks[0].Title != want {
			t.Errorf("%q: %v, %+v; want one task called %q", text, err, l, want)
		}
	}
}

func TestAnAuthorsSlipsAreNamed(t *testing.T) {
	solution := func(old, new string) map[string]string {
		return map[string]string{"yut.go": strings.Replace(plainSolution, old, new, 1)}
	}
	paper := func(rule, text string) map[string]string {
		return map[string]string{"yut.go": plainSolution + rule, "paper.toml": secret, "README.md": text}
	}
	tests := []struct {
		id    string
		files map[string]string
		says  string
	}{
		{"yut", nil, "two digits"},
		{"07-yut", nil, "taken by 07-odds"},
		{"50-yut", map[string]string{"calls.go": ""}, "calls.go is missing"},
		{"50-yut", solution("TODO(task 1)", "TODO (Task 1)"), "yut.go:4: write a task's mark exactly"},
		{"50-yut", solution("func", "// TODO(task 1): above\n\nfunc"), "yut.go:3: a task's mark must stand in a function"},
		{"50-yut", solution("task 1", "task 2"), "no // TODO(task 1)"},
		{"50-yut", solution("func", "import \"net\"\nfunc"), `yut.go:3: package "net"`},
		{"50-yut", map[string]string{"README.md": "# Yut\n### Task 1: A\n### Task 2: B\n"}, "heading for task 2"},
		{"50-yut", map[string]string{"calls.go": strings.Replace(plainCalls, "Examples1", "Example1", 1)}, "calls.go:3: Example1 is not named like"},
		{"50-yut", map[string]string{"calls.go": strings.Replace(plainCalls, "Examples1", "Hidden1", 1)}, "no examples for task 1"},
		{"50-yut", map[string]string{"calls.go": plainCalls + "func Hidden1() {}"}, "calls.go:4: declare it as"},
		{"50-yut", map[string]string{"calls.go": plainCalls + "func all() { for range map[int]int{} {} }"}, "calls.go:4: a range over a map"},
		{"50-yut", solution("func", "const goal = 1 // rule: 2..9\nfunc"), "Save this as paper.toml"},
		{"50-yut", paper("", "# Yut"), "has no rule"},
		{"50-yut", paper("const goal = 1 // rule: 2-9", "# Yut"), `yut.go:7: "2-9" is not a rule's value`},
		{"50-yut", paper("const goal = 1 // rule: 2..9, 4", "# Yut"), "each given once"},
		{"50-yut", paper("var goal = 1 // rule: 2..9", "# Yut"), "a rule stands after one constant"},
		{"50-yut", paper("const goal = 1 // rule: 2..9", "# Yut\n${gaol}"), "README.md:2: ${gaol} cannot be filled"},
	}
	for _, test := range tests {
		if _, _, err := load(t, test.id, test.files); err == nil || !strings.Contains(err.Error(), test.says) {
			t.Errorf("got %v, want %q", err, test.says)
		}
	}
}

func TestAVariantFillsTextSolutionAndCalls(t *testing.T) {
	_, dir, err := load(t, "50-yut", map[string]string{
		"README.md": "# Yut\n${goal}, ${2*goal + 1}, ${goal > 3}, ${side}", "paper.toml": secret,
		"yut.go":   plainSolution + "const goal = 1 // rule: 2..9\nconst side = \"\" // rule: \"flat\", \"round\"\n",
		"calls.go": "package yut\nfunc Examples1(try func(...any)) { try(Steps(goal + 1)); for goal := range 2 { try(goal) } }",
	})
	if err != nil {
		t.Fatal(err)
	}
	added, err := dir.Lesson(Variant{"goal": "7", "side": `"round"`})
	if err != nil || dir.Paper.Count() != 16 {
		t.Fatal(err, dir.Paper.Count())
	}
	l := builtin.Course().With(added).ByID("50-yut")
	for got, want := range map[string]string{
		l.Text: "7, 15, true, round", string(l.Solution()[0].Data): "const goal = 7 \n", string(l.CheckFile("calls.go")): "try(Steps(8)); for goal := range 2 { try(goal) }",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestADealHasNoRepeats(t *testing.T) {
	rules := []Rule{{Name: "a", Values: strings.Fields("1 2 3 4 5")}, {Name: "b", Values: strings.Fields("1 2 3 4 5 6")}}
	class := func(size int) (copies []Copy) {
		for i := range size {
			copies = append(copies, Copy{IDs: []string{fmt.Sprint("s", i)}})
		}
		return copies
	}
	draw := func(secret string, copies []Copy) map[string]string {
		if err := (&Paper{rules, secret}).Draw(copies); err != nil {
			t.Fatal(err)
		}
		byRules := map[string]string{}
		for _, c := range copies {
			byRules[c.Rules.String()] = c.IDs[0]
		}
		return byRules
	}
	all, backwards := draw("one", class(30)), class(30)
	slices.Reverse(backwards)
	if len(all) != 30 || !maps.Equal(all, draw("one", backwards)) || maps.Equal(all, draw("two", class(30))) {
		t.Errorf("a deal of %d variants must have 30, and depend on the secret but not on the roster's order", len(all))
	}
	early := class(10)
	before := draw("one", early)
	after := draw("one", append(class(30)[10:], early...))
	for rules, id := range before {
		if after[rules] != id {
			t.Errorf("%s lost their paper when others came", id)
		}
	}
	if err := (&Paper{rules, "one"}).Draw(class(31)); err == nil {
		t.Error("31 students were dealt 30 variants")
	}
}
