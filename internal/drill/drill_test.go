package drill

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hanpan/internal/builtin"
)

const sample = `version = 1
[[drill]]
id = "double"
idea = "functions"
kind = "write"
ask = "Double it."
code = "fmt.Println(Double(2))"
answer = "func Double(n int) int {\n\treturn n * 2\n}"
output = "4"
why = "Twice."
`

func TestAFaultyFileIsRefused(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"version = 1", "version = 2", "version = 1"},
		{`why =`, `because =`, "unknown key"},
		{`"double"`, `"Double it"`, "needs an id"},
		{`"write"`, `"guess"`, "needs a kind"},
		{`"write"`, `"predict"`, "no gap and no answer"},
		{`"write"`, `"mend"`, "wrong line"},
		{`"write"`, `"order"`, "one line ???"},
		{`"4"`, `" "`, "its output"},
		{`"Double it."`, `""`, "needs an ask"},
		{`"func Double`, `"// Double`, "needs a function"},
		{"version = 1", sample, "id of an earlier one"},
	} {
		if _, err := parse("01-sum", []byte(strings.Replace(sample, test.old, test.new, 1))); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %s: got %v, want an error about %q", test.new, err, test.want)
		}
	}
}

func TestAFunctionMayBeTypedInAnyOfThreeWays(t *testing.T) {
	drills, err := parse("01-sum", []byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	const want = "func Double(n int) int {\n\tif n == 0 {\n\t\treturn 0\n\t}\n\treturn n + n\n}\n\nfmt.Println(Double(2))"
	const body = "if n == 0 {\n  return 0\n}\nreturn n + n\n"
	for _, text := range []string{body + "}", body, "func Double(n int) int {\n" + body + "}"} {
		typed := strings.Split(text, "\n")
		for n := range len(typed) + 1 {
			if got := drills[0].IsComplete(typed[:n]); got != (n == len(typed)) {
				t.Errorf("IsComplete(%q) = %v", typed[:n], got)
			}
		}
		if got, err := drills[0].Program(typed); got != want || err != nil {
			t.Errorf("Program(%q) = %q, %v", typed, got, err)
		}
	}
}

func TestAnOrderNamesEachLineOnce(t *testing.T) {
	d := Drill{Kind: Order, Code: "for {\n\t???\n}", Answer: "if done {\n\tbreak\n}"}
	for _, typed := range []string{"2 1 3", "213", " 2,1, 3"} {
		if got, err := d.Program([]string{typed}); got != "for {\n\tif done {\n\t\tbreak\n\t}\n}" || err != nil {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"2 1", "1 1 2", "0 1 2", "1 2 3 4", "a b c", "１２３"} {
		if _, err := d.Program([]string{typed}); err == nil {
			t.Errorf("%q is accepted", typed)
		}
	}
	if shown := (Drill{Answer: "a\nb\nc"}).Shuffled(); strings.Join(shown, "") == "abc" {
		t.Error("sorted lines are shown in their right order")
	}
}

func TestAPredictionIsForgivenOnlyItsSpacing(t *testing.T) {
	for typed, want := range map[string]bool{
		"Row: [1 2]\n3.5": true, " Row:[ 1  2 ] 3.5 \n": true,
		"Row: [12]\n3.5": false, "Row: [1, 2]\n3.5": false, "row: [1 2]\n3.5": false, "Row: [1 2]": false,
	} {
		if got := SameWords(typed, "Row: [1 2]\n3.5"); got != want {
			t.Errorf("SameWords(%q) = %v", typed, got)
		}
	}
	if d := (Drill{Output: "a  1\nb"}); !d.IsPrinted("a  1 \nb\n\n") || d.IsPrinted("a 1\nb\n") {
		t.Error("what code prints may differ at the ends of lines, and nowhere else")
	}
}

func TestEachIdeaOfTheCourseHasEnoughDrills(t *testing.T) {
	var rules []byte
	files, _ := filepath.Glob("../../checker/internal/cause/*.go") // the pattern is sound
	for _, file := range files {
		if data, err := os.ReadFile(file); err != nil {
			t.Fatal(err)
		} else if !strings.HasSuffix(file, "_test.go") {
			rules = append(rules, data...)
		}
	}
	for _, l := range builtin.Course().Lessons() {
		drills, err := Of(l)
		if err != nil {
			t.Error(err)
		}
		least, counts := 3, map[string]int{}
		if l.Number > 19 {
			least = 2
		}
		for _, d := range drills {
			counts[d.Idea]++
			for _, id := range d.Causes {
				if !strings.Contains(string(rules), strconv.Quote(id)) {
					t.Errorf("%s lists the cause %s, which no rule names", d.ID(), id)
				}
			}
		}
		for idea, count := range counts {
			if count < least {
				t.Errorf("%s has %d drills on %q, want %d", l.ID, count, idea, least)
			}
		}
	}
}
