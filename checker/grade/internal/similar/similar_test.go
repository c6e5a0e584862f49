package similar

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/marks/markstest"
	"hanpan/internal/builtin"
	"hanpan/internal/source"
)

func random() *rand.Rand { return rand.New(rand.NewPCG(7, 7)) }

func files(code string) []source.File { return []source.File{{Name: "a.go", Data: []byte(code)}} }

func compare(starter, solution string, answers ...string) Findings {
	l := NewLesson(files(starter), files(solution))
	for owner, code := range answers {
		l.Add(owner, files(code))
	}
	return l.Compare()
}

func independent(r *rand.Rand, count int) []string {
	answers := make([]string, count)
	for i := range answers {
		answers[i] = markstest.Program(r, 4)
	}
	return answers
}

func owners(matches []Match) (pairs [][2]int) {
	for _, m := range matches {
		pairs = append(pairs, [2]int{m.A, m.B})
	}
	return pairs
}

var disguises = map[string]func(string) string{
	"renaming":               strings.NewReplacer("total", "max", "hand", "카드", "card", "Rank", "func f", "func Helper").Replace,
	"renaming in one place":  func(s string) string { return strings.Replace(s, "total", "sum", 5) },
	"comments":               strings.NewReplacer("{\n", "{ // then\n", " = ", " /* is */ = ").Replace,
	"one line":               strings.NewReplacer("{\n", "{", ":\n", ":", "\n", ";").Replace,
	"more lines, with CRLF":  strings.NewReplacer("(hand []int)", "(\r\nhand []int,\r\n)", "\n", "\r\n\r\n").Replace,
	"a false line directive": func(s string) string { return "//line b.go:900\n" + s },
	"reordering": func(s string) string {
		parts := strings.Split(s, "\nfunc ")
		slices.Reverse(parts[1:])
		return strings.Join(parts, "\nfunc ")
	},
}

func TestDisguisesHideNothing(t *testing.T) {
	for _, size := range []int{2, 40} {
		for name, disguise := range disguises {
			answers := independent(random(), size)
			answers[1] = disguise(answers[0])
			found := compare("", "", answers...)
			if len(found.Pairs) != 1 || found.Pairs[0].A != 0 || found.Pairs[0].B != 1 || found.Pairs[0].Percent != 100 {
				t.Errorf("%s among %d: got %+v, want 0 and 1 wholly alike", name, size, found.Pairs)
			}
		}
	}
}

func TestPaddingAndMovingToAnotherFileHideNothing(t *testing.T) {
	r := random()
	first, second := markstest.Function(r, "a")+markstest.Function(r, "b"), markstest.Function(r, "c")
	l := NewLesson(nil, nil)
	l.Add(0, files(first+second))
	l.Add(1, []source.File{{Name: "x.go", Data: []byte(second)}, {Name: "y.go", Data: []byte(markstest.Program(r, 9) + first)}})
	if pairs := l.Compare().Pairs; len(pairs) != 1 || pairs[0].Percent != 100 {
		t.Errorf("got %+v, want one whole match", pairs)
	}
}

func TestWhatIsNotFlagged(t *testing.T) {
	r := random()
	given := markstest.Program(r, 8)
	var overStarter []string
	for _, code := range independent(r, 3) {
		overStarter = append(overStarter, given+code)
	}
	const small = "package p\nfunc IsPair(a, b int) bool {\nif a == b {\nreturn true\n}\nreturn false\n}\n"
	for why, found := range map[string]Findings{
		"300 independent answers":            compare("", "", independent(r, 300)...),
		"the starter's code":                 compare(given, "", overStarter...),
		"equal answers to a small lesson":    compare("", small, small, small),
		"tables that share only their shape": compare("", "", table("hand"), table("case")),
		"what the whole class has":           compare("", "", slices.Repeat([]string{given}, 12)...),
		"a few usual ways to do every task":  compare("", "", usualWays(r, 300)...),
	} {
		if len(found.Pairs)+len(found.LikeSolution) > 0 {
			t.Errorf("%s: flagged %v and %v", why, owners(found.Pairs), owners(found.LikeSolution))
		}
	}
	if found := compare("", small, small, small, ""); found.TooShort != 2 || found.Compared != 0 {
		t.Errorf("got %+v, want two answers too short to judge", found)
	}
}

func table(word string) string {
	code := "var Cases = []Case{\n"
	for total := range 30 {
		code += fmt.Sprintf("{Total: %d, Why: \"%s %[1]d\"},\n", total, word)
	}
	return code + "}\n"
}

func TestACopiedTableIsFound(t *testing.T) {
	if found := compare("", "", table("hand"), table("hand")); len(found.Pairs) != 1 {
		t.Errorf("got %+v, want one pair", found)
	}
}

// usualWays is a class in which each of three tasks has four ways to do it, so
// that many answers are equal by chance.
func usualWays(r *rand.Rand, count int) []string {
	var ways [3][4]string
	for task := range ways {
		for way := range ways[task] {
			ways[task][way] = markstest.Function(r, "f")
		}
	}
	answers := make([]string, count)
	for i := range answers {
		for _, choices := range ways {
			answers[i] += choices[r.IntN(len(choices))]
		}
	}
	return answers
}

func TestEveryMemberOfARingIsFound(t *testing.T) {
	for _, ring := range []int{3, 12, 60} {
		r := random()
		answers := append(independent(r, 200), slices.Repeat([]string{markstest.Program(r, 8)}, ring)...)
		flagged := map[int]bool{}
		pairs := compare("", "", answers...).Pairs
		for _, m := range pairs {
			if m.A < 200 {
				t.Errorf("ring of %d: %d is not in it", ring, m.A)
			}
			flagged[m.A], flagged[m.B] = true, true
		}
		if len(flagged) != ring || len(pairs) > nearest*ring {
			t.Errorf("ring of %d: found %d members in %d pairs", ring, len(flagged), len(pairs))
		}
	}
}

func TestCopiesOfTheSolutionAreNotAPair(t *testing.T) {
	answers := independent(random(), 3)
	solution := answers[2]
	found := compare("", solution, answers[0], disguises["renaming"](solution), disguises["reordering"](solution)+answers[1])
	if diff := cmp.Diff([][2]int{{1, Solution}, {2, Solution}}, owners(found.LikeSolution)); diff != "" || len(found.Pairs) > 0 {
		t.Errorf("pairs %v; like the solution (-want +got):\n%s", owners(found.Pairs), diff)
	}
}

func TestSharedLines(t *testing.T) {
	code := regexp.MustCompile(`\n+`).ReplaceAllString(strings.TrimPrefix(markstest.Program(random(), 3), "package aces\n"), "\n")[1:]
	var want []int
	for i := range strings.Count(code, "\n") {
		want = append(want, i+3)
	}
	m := compare("", "", code, "//line b.go:900\nvar own = 1\n"+code+"var mine = 2\n").Pairs[0]
	if diff := cmp.Diff(Lines{"a.go": want}, m.LinesB); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAGroupIsNotAPair(t *testing.T) {
	for submission, want := range map[string]int{"102.zip": 1, "007.zip": 0} {
		results := markstest.Class()
		results.Students[1].Submission = submission
		findings, err := Class(builtin.Course(), results)
		if err != nil || len(findings[0].Pairs) != want {
			t.Errorf("with 102 in %s: got %v, %v; want %d pairs", submission, findings, err, want)
		}
	}
}

func TestUnreadableWorkIsAnError(t *testing.T) {
	results := markstest.Class()
	results.Detail = func(marks.Student) (marks.Detail, error) { return marks.Detail{}, fmt.Errorf("gone") }
	if _, err := Class(builtin.Course(), results); err == nil {
		t.Error("a class whose work cannot be read was called free of matches")
	}
}

// The time for each answer should stay level as the class grows.
func BenchmarkLesson(b *testing.B) {
	for _, size := range []int{100, 1000, 10000} {
		answers := independent(random(), size)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				compare("", "", answers...)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*size), "µs/answer")
		})
	}
}
