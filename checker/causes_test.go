package checker

import (
	"slices"
	"strings"
	"testing"

	"hanpan/internal/builtin"
	"hanpan/internal/lang/langtest"
	"hanpan/internal/syntax"
)

// Each of these replaces declarations of its lesson's solution. The line at fault ends in //!.
var faults = []struct{ lesson, cause, code string }{
	{"01-sum", "format", `import "fmt"
func Line(name string, a, b int) string {
	return fmt.Sprintf("%s: %d + %d = %d", name, a, b) //!
}`},
	{"01-sum", "print-for-return", `import "fmt"
func Sum(a, b int) int {
	fmt.Println(a + b) //!
	return 0
}`},
	{"01-sum", "type-error", `func Sum(a, b int) int {
	return "a + b" //!
}`},
	{"02-compare", "wrong-operator", `func Sums(player, computer int) Result {
	if player > computer {
		return PlayerWins
	}
	if computer < player { //!
		return ComputerWins
	}
	return Draw
}`},
	{"03-pairs", "and-for-or", `func IsPair(a, b int) bool {
	return a >= b || a <= b //!
}`},
	{"04-hands", "value-receiver", `func (d Deal) swap() {
	d.Player, d.Computer = d.Computer, d.Player //!
}
func (d Deal) Swapped() Deal { d.swap(); return d }`},
	{"04-hands", "overwritten-variable", `func (d Deal) Swapped() Deal {
	d.Player = d.Computer
	d.Computer = d.Player //!
	return d
}`},
	{"05-draw", "other-random-source", `import "math/rand/v2"
func Number(r *rand.Rand) int {
	return rand.IntN(Highest) + 1 //!
}`},
	{"07-odds", "integer-division", `func Percent(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(100 * part / whole) //!
}`},
	{"08-decks", "return-in-loop", `func Sum(hand []int) int {
	total := 0
	for _, card := range hand {
		total += card
		return total //!
	}
	return total
}`},
	{"08-decks", "index-for-value", `func Sum(hand []int) (total int) {
	for card := range hand { //!
		total += card
	}
	return total
}`},
	{"08-decks", "shadowed-variable", `func Sum(hand []int) int {
	total := 0
	for _, card := range hand {
		total := total + card //!
		_ = total
	}
	return total
}`},
	{"08-decks", "dropped-result", `func plus(a, b int) int { return a + b }
func Sum(hand []int) (total int) {
	for _, card := range hand {
		plus(total, card) //!
	}
	return total
}`},
	{"08-decks", "empty-case", `func Sum(hand []int) (total int) {
	for _, card := range hand {
		switch card {
		case 10: //!
		default:
			total += card
		}
	}
	return total
}`},
	{"08-decks", "shared-slice", `func With(hand []int, card int) []int {
	longer := hand[:] //!
	return append(longer, card)
}`},
	{"08-decks", "map-order", `func New() (deck []int) {
	for _, card := range map[int]int{0: 1, 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 10: 10, 11: 10, 12: 11} { //!
		deck = append(deck, card)
	}
	return append(append(deck, deck...), append(deck[:13:13], deck...)...)
}`},
	{"12-cards", "method-not-called", `import "fmt"
func (c Card) String() string {
	return fmt.Sprint(c.Rank, c.Suit()) //!
}`},
	{"12-cards", "ignored-error", `import "strings"
func find(name string) (Card, error) {
	for c := range Card(52) {
		if c.String() == strings.ToUpper(name) {
			return c, nil
		}
	}
	return 0, strings.NewReader("").UnreadByte()
}
func Parse(name string) (Card, error) {
	c, _ := find(name) //!
	return c, nil
}`},
	{"19-edge", "add-in-goroutine", `import "sync"
func Run(batches []Batch, workers int, play func(Batch)) {
	var wg sync.WaitGroup
	for w := range workers {
		go func() {
			wg.Add(1) //!
			defer wg.Done()
			for i := w; i < len(batches); i += workers {
				play(batches[i])
			}
		}()
	}
	wg.Wait()
}`},
	{"19-edge", "lock-held", `import "sync"
func Run(batches []Batch, workers int, play func(Batch)) {
	var wg sync.WaitGroup
	var mu sync.Mutex
	for w := range workers {
		wg.Go(func() {
			mu.Lock()
			defer mu.Unlock()
			for i := w; i < len(batches); i += workers {
				play(batches[i]) //!
			}
		})
	}
	wg.Wait()
}`},
	// The faults here are in code that no failing call runs.
	{"08-decks", "", `func unused(hand []int) int { return 3 / 4 * len(hand) }
func Sum(hand []int) int {
	if len(hand) < 0 {
		return unused(hand)
	}
	return 5
}`},
}

// This runs in Korean, which changes no id or line, so that one pass also shows any English that is left.
func TestCausesAreNamedWithTheirLines(t *testing.T) {
	langtest.UseKorean(t)
	c, err := New(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range faults {
		t.Run(fault.lesson+" "+fault.cause, func(t *testing.T) {
			t.Parallel()
			l := builtin.Course().ByID(fault.lesson)
			code := "package " + l.Package + "\n" + fault.code + "\n"
			work := Work{l.ID: syntax.Overlay(l.Solution(), File{Name: "mine.go", Data: []byte(code)})}
			results, err := c.Check(t.Context(), work, []string{l.ID}, 1)
			if err != nil || results[0].Status != LessonFail {
				t.Fatal(results, err)
			}
			c.FindCauses(t.Context(), work, results, 1, SearchEdits)
			var causes []Cause
			for _, task := range results[0].Tasks {
				causes = append(causes, task.Causes()...)
			}
			before, _, _ := strings.Cut(code, "//!")
			isWrong := func(c Cause) bool {
				return c.ID != fault.cause || c.File != l.Dir()+"/overlay-mine.go" || c.Line != 1+strings.Count(before, "\n") ||
					langtest.English(c.Text, "go vet 원문") != nil
			}
			if (causes == nil) != (fault.cause == "") || slices.ContainsFunc(causes, isWrong) {
				t.Errorf("the causes are %+v", causes)
			}
		})
	}
}

func TestGivenCodeIsNotCalledTheStudents(t *testing.T) {
	c, err := New(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ lesson, code, want string }{
		{"12-cards", `MustHand("XX")`, "the given code panicked"},
		{"13-totals", `cards.MustHand("XX")`, "the code that this line calls panicked"},
		{"12-cards", `Deck()[52]`, "your code asked for position 52"},
	} {
		got, err := c.Try(t.Context(), Experiment{Lesson: test.lesson, Code: test.code, Solution: true})
		if err != nil || !strings.Contains(got.Failure, test.want) {
			t.Errorf("%s: %v %v", test.code, got, err)
		}
	}
}

func TestAChildsWordsAreTranslated(t *testing.T) {
	langtest.UseKorean(t)
	c := newChecker(t, Options{})
	for _, test := range []struct{ code, want string }{
		{"make(chan int)", "(값이 0개 든 채널)"},
		{"make([]int, 100)", "... 모두 100개]"},
		{"n := 0\n1 / n", "작성한 코드가 0으로 나누었습니다"},
	} {
		got, err := c.Try(t.Context(), Experiment{Lesson: "01-sum", Code: test.code, Solution: true})
		if err != nil || !strings.Contains(got.Result+got.Failure, test.want) {
			t.Errorf("%s: %v %v", test.code, got, err)
		}
	}
}
