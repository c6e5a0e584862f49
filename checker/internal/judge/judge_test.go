package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// student answers in this process, with a function of its own.
type student[In, Out any] func(In) Out

func (s student[In, Out]) Ask(_ string, inputs [][]byte) (answers [][]byte, at int, err error) {
	for _, input := range inputs {
		answers = append(answers, wire.Marshal(s(own[In](input))))
	}
	return answers, -1, nil
}

func Sorted(list []int) []int { slices.Sort(list); return list }

var sorted = Call(Sorted, func(list []int) string { return fmt.Sprint("Sorted(", list, ")") })

func lists(r *rand.Rand) (all [][]int) {
	for range 300 {
		all = append(all, r.Perm(r.IntN(9)))
	}
	return all
}

func message(t *testing.T, c Check, s Subject, seed uint64) string {
	t.Helper()
	verdict, err := c.Run(s, seed)
	if err != nil {
		t.Fatal(err)
	}
	if verdict == nil {
		return ""
	}
	return verdict.String()
}

func TestCompareShowsTheSmallestFailure(t *testing.T) {
	check := sorted.Compare(1, "sorts", "Sorts", lists)
	idle := student[[]int, []int](func(list []int) []int { return list })
	for seed := range uint64(5) {
		// The solution sorts in place, which must not change the input that is shown.
		if got, want := message(t, check, idle, seed), "Sorted([1 0])\ngot   [1 0]\nwant  [0 1]"; got != want {
			t.Errorf("seed %d:\n%s\nwant\n%s", seed, got, want)
		}
		if got := message(t, check, student[[]int, []int](Sorted), seed); got != "" {
			t.Errorf("a right answer fails:\n%s", got)
		}
	}
}

func TestASeedRepeatsItsCases(t *testing.T) {
	check := sorted.Property(1, "never", "Never", func(r *rand.Rand) [][]int { return [][]int{r.Perm(12)} }, func(_, _ []int) error { return errors.New("no list will do") })
	s := student[[]int, []int](Sorted)
	first, other, again := message(t, check, s, 7), message(t, check, s, 8), message(t, check, s, 7)
	if first != again || first == other || !strings.HasSuffix(first, "\n\nNo list will do.") {
		t.Errorf("seeds 7, 8 and 7 gave\n%s\n%s\n%s", first, other, again)
	}
}

func TestALargeValueShowsItsFirstDifference(t *testing.T) {
	want := make([]int, 200)
	got := slices.Clone(want)
	got[150] = 9
	check := sorted.Table(1, "large", "Large", []Case[[]int, []int]{{Want: want}})
	text := message(t, check, student[[]int, []int](func([]int) []int { return got }), 1)
	if !strings.Contains(text, "First difference, at [150]: got 9, want 0.") || !strings.Contains(text, " 9 0 ") {
		t.Errorf("the difference is lost:\n%s", text)
	}
}

func TestLookAlikesAreSpelledOut(t *testing.T) {
	for _, c := range []struct{ why, got, want, shown string }{
		{"a trailing space", "You win ", "You win", "got   You␣win␣\nwant  You␣win"},
		{"quoted text", `"say \"hi\" \n"`, `"say \"hi\"\n"`, `got   say␣\"hi\"␣\n`},
		{"a NUL", "a\x00b", "ab", `got   a\x00b`},
		{"a wide digit", "１0", "10", `got   \uff110`},
		{"a curly quote", "it’s", "it's", `got   it\u2019s`},
		{"decomposed Hangul", "\u1112\u1161\u11ab", "한", `want  \ud55c`},
		{"a missing last newline", "a\nb", "a\nb\n", "in line 2: (␣ is a space)\ngot   b\nwant  b\\n"},
		{"a missing line", "a\nb", "a\nb\nc", "First difference, in line 3:\ngot   (nothing)\nwant  c"},
		{"long lines, cut alike", strings.Repeat("x", 70) + "1", strings.Repeat("x", 70) + "2" + strings.Repeat("y", 30), "got   ..." + strings.Repeat("x", 20) + "1\nwant  ..." + strings.Repeat("x", 20) + "2y"},
		{"a line deep in a page", strings.Repeat("row\n", 80) + "five", strings.Repeat("row\n", 80) + "four", "in line 81:\ngot   five\nwant  four"},
	} {
		if text := (Failure{Got: c.got, Want: c.want}).String(); !strings.Contains(text, c.shown) {
			t.Errorf("%s: no %q in\n%s", c.why, c.shown, text)
		}
	}
}

func Line(text string) string { return text + "\n" }

func TestAnExtraBlankLineIsQuoted(t *testing.T) {
	check := Call(Line, strconv.Quote).Table(1, "one-line", "One line", []Case[string, string]{{In: "win", Want: "win\n"}})
	text := message(t, check, student[string, string](func(text string) string { return text + "\n\n" }), 1)
	if want := `got   "win\n\n"` + "\n" + `want  "win\n"`; !strings.Contains(text, want) {
		t.Errorf("no %q in\n%s", want, text)
	}
}

func TestLongLinesAreRepeatedOnlyAfterACommonStart(t *testing.T) {
	long := strings.Repeat("card ", 15) + "end"
	for _, c := range []struct {
		got, want string
		pointed   bool
	}{
		{"nothing", long, false},
		{"[0 1] 9 times\n[1 0] once", "each order about equally often", false},
		{`"a ` + long + `"`, `"the ` + long + `"`, false},
		{long + " one", long + " two", true},
		{" " + long, long, true},
	} {
		if text := (Failure{Got: c.got, Want: c.want}).String(); strings.Contains(text, "First difference") != c.pointed {
			t.Errorf("want a first difference: %t, in\n%s", c.pointed, text)
		}
	}
}

type secretive struct{ hidden int }

func Peek(s secretive) int { return s.hidden }

func TestACheckThatCouldNotFailIsAFault(t *testing.T) {
	for why, check := range map[string]Check{
		"has no cases":    sorted.Compare(1, "empty", "Empty", func(*rand.Rand) [][]int { return nil }),
		"hides the field": Call(Peek, func(secretive) string { return "" }).Table(1, "hidden", "Hidden", []Case[secretive, int]{{}}),
	} {
		if _, err := check.Run(student[[]int, []int](Sorted), 1); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want an error that it %s", err, why)
		}
	}
}

func TestPrivateCases(t *testing.T) {
	checks := []Check{sorted.Compare(2, "sorts", "Sorts", lists)}
	check, err := Private(checks, "Sorted", 0, []json.RawMessage{[]byte("[5, -3]")})
	if err != nil || check.Task != 2 {
		t.Fatalf("got task %d, %v", check.Task, err)
	}
	if text := message(t, check, student[[]int, []int](slices.Clone[[]int]), 1); !strings.Contains(text, "want  [-3 5]") {
		t.Errorf("got\n%s", text)
	}
	if _, err := Private(checks, "Sortd", 0, nil); err == nil || !strings.Contains(err.Error(), "these do: Sorted") {
		t.Errorf("an unknown probe gave %v", err)
	}
	if _, err := Private(checks, "Sorted", 0, []json.RawMessage{[]byte(`"five"`)}); err == nil {
		t.Error("an input of another type was taken")
	}
}

func TestCasesFollowTheIDAndNotTheName(t *testing.T) {
	firstCase := func(id string, name lang.Message) string {
		refuse := func(_, _ []int) error { return errors.New("no list will do") }
		check := sorted.Property(1, id, name, func(r *rand.Rand) [][]int { return [][]int{r.Perm(12)} }, refuse)
		return message(t, check, student[[]int, []int](Sorted), 7)
	}
	first, reworded, other := firstCase("a", "Sorts"), firstCase("a", "Puts in order"), firstCase("b", "Sorts")
	if first != reworded || first == other {
		t.Errorf("a check, the same reworded, and one with another id gave\n%s\n%s\n%s", first, reworded, other)
	}
}
