package bots_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"hanpan/checker"
	"hanpan/checker/bots"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/games/botgame"
	"hanpan/internal/games/catalog"
	"hanpan/internal/syntax"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
)

var testCourse = builtin.Course()

// changed returns a solved lesson in which code replaces the declarations of the same names.
func changed(lesson, code string) checker.Work {
	l := testCourse.ByID(lesson)
	overlay := checker.File{Name: "mine.go", Data: []byte("package " + l.Package + "\n" + code)}
	return checker.Work{lesson: syntax.Overlay(l.Solution(), course.ForWorkspace([]checker.File{overlay})[0])}
}

func start(t *testing.T, o bots.Options, game string, work checker.Work) (bots.Bot, error) {
	t.Helper()
	o.Guesses = 2
	builder, err := bots.New(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	program, err := builder.Build(t.Context(), game, work)
	if err != nil {
		return bots.Bot{}, err
	}
	bot, stop := program.Start()
	t.Cleanup(func() { stop(); program.Close() })
	return bot, nil
}

// play lets a bot take every seat of one game.
func play(ctx context.Context, game string, bot bots.Bot) error {
	if game == "twocard" {
		_, err := bot.TwoCard(ctx, hands.Deal{Player: hands.Hand{1, 2}, Computer: hands.Hand{3, 4}}, 0)
		return err
	}
	g, _ := catalog.ByID(game)
	_, err := botgame.Play(ctx, g.Contest, g.Default(5), [2]bots.Bot{bot, bot})
	return err
}

func TestSolutionsPlayEveryGame(t *testing.T) {
	for _, game := range catalog.All() {
		t.Run(game.ID, func(t *testing.T) {
			t.Parallel()
			l := testCourse.ByID(bots.Lesson(game.ID))
			bot, err := start(t, bots.Options{}, game.ID, checker.Work{l.ID: l.Solution()})
			if err == nil {
				err = play(t.Context(), game.ID, bot)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}

const (
	withCompare = "import compare \"hanpan/solutions/02-compare\"\n"
	judge       = "func Judge(a, b, c, d int) compare.Result "
	choose      = "import (\"math/rand/v2\"; betting \"hanpan/solutions/23-betting\")\nfunc Choose(v View, r *rand.Rand) betting.Action "
)

func TestFaults(t *testing.T) {
	for _, test := range []struct {
		name, game, code string
		options          bots.Options
		cause            bots.Cause
		says             string
	}{
		{name: "a slip", game: "twocard", code: withCompare + judge + "{ return nothing }", cause: bots.NotBuilt, says: "nothing"},
		{name: "another signature", game: "twocard", code: "func Judge(a int) int { return a }", cause: bots.NotBuilt, says: "Judge is not declared as the lesson expects"},
		{name: "a panic at the start", game: "twocard", code: "func init() { panic(1) }", cause: bots.Crashed, says: "while your package was starting"},
		{name: "a panic in a goroutine", game: "twocard", code: "import \"sync\"\n" + withCompare + judge + "{ var wg sync.WaitGroup; wg.Go(func() { panic(\"oops\") }); wg.Wait(); return 0 }", cause: bots.Crashed, says: "oops"},
		{name: "an exit", game: "twocard", code: "import \"os\"\n" + withCompare + judge + "{ os.Exit(0); return 0 }", cause: bots.Exited, says: "exit status 0"},
		{name: "a hang", game: "twocard", code: withCompare + judge + "{ for a > 0 { b++ }; return 0 }", options: bots.Options{Checker: checker.Options{Limits: checker.Limits{CPU: 200 * time.Millisecond}}}, cause: bots.TooSlow},
		{name: "slow at every move", game: "seotda", code: "import \"time\"\n" + choose + "{ time.Sleep(300 * time.Millisecond); return Caller(v, r) }", options: bots.Options{Total: time.Nanosecond}, cause: bots.TooSlow, says: "in all"},
		{name: "a fourth result", game: "twocard", code: withCompare + judge + "{ return 3 }", cause: bots.Illegal, says: "Judge(1, 2, 3, 4) returned 3"},
		{name: "a split of anything", game: "blackjack", code: "import blackjack \"hanpan/solutions/17-blackjack\"\nfunc (c Chart) Decide(t blackjack.Turn) blackjack.Move { return blackjack.Split }", cause: bots.Illegal, says: "It chose split"},
		{name: "a bet made legal in the bot's copy", game: "seotda", code: choose + "{ v.Round.Seats[1].Bet = 100; return betting.Call }", cause: bots.Illegal, says: `It chose "call"`},
		{name: "a taken point", game: "omok", code: "import (\"context\"; grid \"hanpan/solutions/26-grid\")\nfunc Deepen(context.Context, Position, int) grid.Point { return grid.Point{} }", cause: bots.Illegal, says: "row 0, column 0"},
		{name: "an early stop", game: "matgo", code: "import (\"context\"; matgo \"hanpan/solutions/40-matgo\")\nfunc Choose(context.Context, matgo.View, int, uint64) matgo.Move { return matgo.Move{Kind: matgo.Stop} }", cause: bots.Illegal, says: `It chose "stop"`},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			bot, err := start(t, test.options, test.game, changed(bots.Lesson(test.game), test.code))
			if err == nil {
				err = play(t.Context(), test.game, bot)
			}
			fault, ok := errors.AsType[*bots.Fault](err)
			if !ok || fault.Cause != test.cause || !strings.Contains(fault.Message, test.says) || strings.Contains(fault.Message, "repanicked") {
				t.Errorf("got %#v (%v), want a fault that %s and says %q", fault, err, test.cause, test.says)
			}
		})
	}
}

func TestStarted(t *testing.T) {
	l := testCourse.ByID(bots.Lesson("seotda"))
	got := []bool{
		bots.Started("seotda", nil),
		bots.Started("seotda", checker.Work{l.ID: l.Starter()}),
		bots.Started("seotda", checker.Work{l.ID: l.Solution()}),
	}
	if want := []bool{false, false, true}; !slices.Equal(got, want) {
		t.Errorf("nothing, the starter and the solution: got %v, want %v", got, want)
	}
}

// The launcher cancels a move at any key, and asks again.
func TestEarlierLessonsAndCancelling(t *testing.T) {
	work := changed("02-compare", "func Sums(player, computer int) Result { return Draw }")
	work["03-pairs"] = testCourse.ByID("03-pairs").Solution()
	deal := hands.Deal{Player: hands.Hand{9, 8}, Computer: hands.Hand{1, 2}}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for own, want := range map[bool]compare.Result{true: compare.Draw, false: compare.PlayerWins} {
		bot, err := start(t, bots.Options{PreferOwn: own}, "twocard", work)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := bot.TwoCard(cancelled, deal, 0); !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled move gave %v", err)
		}
		if got, err := bot.TwoCard(t.Context(), deal, 0); got != want || err != nil {
			t.Errorf("with PreferOwn %v: got %v, %v, want %v", own, got, err, want)
		}
	}
}

func TestAnUnknownGameIsRefused(t *testing.T) {
	_, err := start(t, bots.Options{}, "yut", nil)
	for _, err := range []error{err, bots.CheckRules("yut", "classic")} {
		if err == nil || !strings.Contains(err.Error(), `there is no game "yut"`) {
			t.Errorf("got %v, want a refusal", err)
		}
	}
	if bots.Lesson("yut") != "" || bots.Started("yut", nil) {
		t.Error("an unknown game has a lesson, or counts as started")
	}
}
