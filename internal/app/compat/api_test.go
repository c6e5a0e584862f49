package compat

import (
	"context"
	"math/rand/v2"
	"reflect"
	"testing"

	"hanpan/checker"
	"hanpan/checker/bots"
	"hanpan/checker/grade/arena"
	result "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	blackjack "hanpan/solutions/17-blackjack"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui"
)

// The exported API leads to types that are declared under internal, where apidiff does not look.
// This file uses them as a program written against the release may.

var (
	_ map[string][]checker.File = checker.Work{}
	_ checker.LessonStatus      = "pass"
	_ checker.CheckStatus       = "pass"
	_ func() *rand.Rand         = tui.Options{}.Setup.Rand
	_                           = arena.Options{Setup: arena.Table{}.Rules.Setup(uint64(1))} //nolint:staticcheck // the field is what is tested
	_                           = tui.Options{Setup: arena.Options{}.Setup}

	_ bots.Func[int, string] = func(context.Context, int, uint64) (string, error) { return "", nil }
)

func TestInternalTypesOfTheAPIKeepTheirFields(t *testing.T) {
	hasFields[checker.File, struct {
		Name string
		Data []byte
	}](t)
	hasFields[bots.Bot, struct {
		TwoCard   bots.Func[hands.Deal, result.Result]
		Blackjack bots.Func[blackjack.View, blackjack.Move]
		Seotda    bots.Func[equity.View, betting.Action]
		Omok      bots.Func[renju.View, grid.Point]
		Matgo     bots.Func[matgo.View, matgo.Move]
	}](t)
	hasFields[checker.Mistake, struct{ ID, Text string }](t)
	hasFields[checker.TaskResult, struct {
		Task    int
		Title   string
		Passed  bool
		Mistake *checker.Mistake
	}](t)
	hasFields[checker.CheckResult, struct {
		Task, Line                  int
		Name, Message, File, Output string
		Status                      checker.CheckStatus
	}](t)
	hasFields[checker.LessonResult, struct {
		ID                      string
		Status                  checker.LessonStatus
		Points, MaxPoints       int
		Tasks                   []checker.TaskResult
		Checks                  []checker.CheckResult
		Notes, OwnEarlier       []string
		BuildMillis, TestMillis float64
	}](t)
	compare(t, reflect.TypeOf(arena.Table{}.Rules), reflect.TypeFor[struct {
		Game, Rules                        string
		Decks                              int
		H17, Surrender, SixFive, FreshShoe bool
	}]())
	compare(t, reflect.TypeOf(tui.Options{}.Setup), reflect.TypeFor[struct {
		Game, Rules, Level, Load, Save             string
		Seed                                       uint64
		Decks, Seats, Size                         int
		H17, Surrender, SixFive, FreshShoe, Second bool
	}]())
}

func hasFields[Today, Released any](t *testing.T) {
	t.Helper()
	compare(t, reflect.TypeFor[Today](), reflect.TypeFor[Released]())
}

func compare(t *testing.T, today, released reflect.Type) {
	t.Helper()
	for want := range released.Fields() {
		if got, _ := today.FieldByName(want.Name); got.Type != want.Type {
			t.Errorf("%v.%s is of type %v, and was %v in the release", today, want.Name, got.Type, want.Type)
		}
	}
	if released.Comparable() && !today.Comparable() {
		t.Errorf("%v could be compared with == in the release", today)
	}
}
