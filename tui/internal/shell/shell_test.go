package shell_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"hanpan/internal/games/catalog"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// counter is a game in which a bot, or the person, adds to a number.
type counter struct {
	env     *table.Env
	bot     table.Bot[int, int]
	n       int
	closing error
}

func (g *counter) Draw(c paint.Canvas) {
	c.Text(0, 0, fmt.Sprintf("count %d, open %v", g.n, g.env.ShowAll), c.Theme.Text)
	c.Row(0).OnClick(func() { g.n += 1000 })
}

func (g *counter) Controls() table.Controls {
	add := func(n int) func() { return func() { g.n += n } }
	return table.Controls{
		Choices: []table.Choice{{Label: "Ten", Do: add(10)}, {Label: "Never", Off: true, Do: add(-1)}, {Label: "Hundred", Letter: 'h', Do: add(100)}},
		Keys:    []table.Key{{Name: "z", Help: "zero", Do: func() { g.n = 0 }}},
	}
}

func (g *counter) Next() table.Step {
	if g.bot == nil {
		return table.Step{}
	}
	return table.Turn(time.Second, g.bot, g.n, func(n int) error { g.n = n; return nil })
}

func (g *counter) Rule() table.Rule { return table.Rule{Lesson: "04-hands", Func: "Hand.Sum"} }
func (g *counter) Close() error     { return g.closing }

func addOne(_ context.Context, n int) (int, error) { return n + 1, nil }

func start(t *testing.T, demo bool, g *counter) *screentest.Session {
	game, _ := catalog.ByID("twocard")
	open := func(env *table.Env) (table.Table, error) { g.env = env; return g, nil }
	return screentest.Play(t, screentest.Options{Show: shell.Show{Demo: demo}}, shell.Game{Setup: game.Default(77), Open: open})
}

func TestChoices(t *testing.T) {
	s := start(t, false, &counter{})
	s.Want("seed 77")
	for _, tc := range []struct {
		why  string
		keys []string
		want string
	}{
		{"Enter takes the first", []string{table.Enter}, "count 10,"},
		{"Right skips a choice that is off", []string{table.Right, table.Enter}, "count 110,"},
		{"a choice that is off does nothing", []string{"2"}, "count 110,"},
		{"a full-width digit is a digit", []string{"１"}, "count 120,"},
		{"Caps Lock does not matter", []string{"H"}, "count 220,"},
		{"the menu reaches letter keys without letters", []string{table.Esc, "5"}, "count 0,"},
	} {
		if s.Press(tc.keys...); !s.Has(tc.want) {
			t.Fatalf("%s: want %q in\n%s", tc.why, tc.want, s.Text())
		}
	}
	s.ClickOn("Hundred")
	s.ClickOn("count")
	s.Want("count 1100,")
	s.ClickOn("z zero")
	s.Want("count 0,")
}

func TestASlowBotFreezesNothing(t *testing.T) {
	started, cancelled := make(chan bool), make(chan bool)
	s := start(t, false, &counter{bot: func(ctx context.Context, _ int) (int, error) {
		close(started)
		<-ctx.Done()
		close(cancelled)
		return 0, ctx.Err()
	}})
	<-started
	s.Press("?")
	s.Want("Rules", "pair")
	s.Press(table.Esc, "q")
	if err := s.Wait(); err != nil {
		t.Error(err)
	}
	<-cancelled
}

func TestABotAnswersTheLatestPosition(t *testing.T) {
	s := start(t, false, &counter{bot: addOne})
	s.Think()
	s.Press("1")
	s.Tick()
	s.Want("count 11,")
}

func TestAFailingBotIsExplained(t *testing.T) {
	tries := 0
	s := start(t, false, &counter{bot: func(context.Context, int) (int, error) {
		switch tries++; tries {
		case 1:
			return 0, errors.New("it hung on [line] 7")
		case 2:
			panic("no cards")
		}
		return 5, nil
	}})
	s.Until("it hung on [line] 7")
	s.Press(table.Enter)
	s.Until("the bot crashed: no cards")
	s.Press(table.Enter)
	s.Until("count 5,")
}

func TestDemoControls(t *testing.T) {
	s := start(t, true, &counter{bot: addOne})
	s.Tick()
	s.Press("1", "h")
	s.ClickOn("count")
	s.Want("count 1, open false")

	s.Press(table.Space, "a")
	s.Settle()
	s.Want("count 1, open true", "paused")
	s.Press(table.Right)
	s.Settle()
	s.Want("count 2,", "paused")

	s.Press(table.Up, table.Up, table.Space)
	if pause, _ := s.Tick(); pause != time.Second/4 {
		t.Errorf("at four times the speed a second takes %v", pause)
	}
	s.Want("count 4,", "speed ×4")
}

func TestTheGameWaitsWhileItCannotBeSeen(t *testing.T) {
	s := start(t, true, &counter{bot: addOne})
	s.Press("c")
	s.Want("Lesson 4", "func (h Hand) Sum() int")
	s.Settle()
	s.Press(table.Esc)
	s.Want("count 1,")

	s.Resize(79, 24)
	s.Settle()
	s.Want("Too small: 79×24", "80×24")
	s.Resize(80, 24)
	s.Want("count 1,")
	s.Until("count 2,")
}

func TestAFailedSaveIsReportedOnQuitting(t *testing.T) {
	full := errors.New("the disk is full")
	s := start(t, false, &counter{closing: full})
	s.Press("q")
	if err := s.Wait(); !errors.Is(err, full) {
		t.Errorf("got %v, want %v", err, full)
	}
}
