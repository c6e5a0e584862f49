package shell_test

import (
	"context"
	"sync/atomic"
	"testing"

	"hanpan/internal/games/catalog"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func playWith(t *testing.T, demo bool, open func(counter) table.Table) *screentest.Session {
	game, _ := catalog.ByID("twocard")
	return screentest.Play(t, screentest.Options{Show: shell.Show{Demo: demo}}, shell.Game{
		Setup: game.Default(77),
		Open:  func(env *table.Env) (table.Table, error) { return open(counter{env: env}), nil },
	})
}

// seated is a counter whose second seat has every turn.
type seated struct{ counter }

func (g *seated) Seats() []string { return []string{"Ann", "Bo"} }

func (g *seated) Next() table.Step {
	if g.env.Took(1) {
		return table.Step{}
	}
	return g.counter.Next()
}

func TestAStepBackAsksNoBotAgain(t *testing.T) {
	var asked [10]atomic.Int32
	s := playWith(t, true, func(g counter) table.Table {
		g.bot = func(_ context.Context, n int) (int, error) { asked[n].Add(1); return n + 1, nil }
		return &g
	})
	s.Until("count 5,")
	s.Press(table.Left, table.PageUp)
	s.Want("count 3,", "paused")
	for n := range 3 {
		if times := asked[n].Load(); times != 1 {
			t.Errorf("the bot was asked %d times about %d", times, n)
		}
	}
	s.Think()
	s.Press(table.PageDown)
	s.Want("count 4,")
}

func TestASeatIsTakenSteppedBackAndGivenBack(t *testing.T) {
	s := playWith(t, true, func(g counter) table.Table { g.bot = addOne; return &seated{g} })
	s.Until("count 2,")
	s.Press("m", "2", "1")
	s.ClickOn("count")
	s.Press("h", "z")
	s.Resize(100, 30)
	for _, want := range []string{"count 1112,", "count 1012,", "count 12,", "count 2,", "count 1,"} {
		s.Press(table.PageUp)
		s.Want(want, "give seat back")
	}
	s.Press("1", "m")
	s.Until("count 12,")
	s.Want("take a seat")
}

// shared is a counter at which two people add ten in turn.
type shared struct{ counter }

func (g *shared) Viewer() (name, recap string) {
	return []string{"Ann", "Bo"}[g.n/10%2], "Ten were added."
}

func TestHandsAreCoveredBetweenTurns(t *testing.T) {
	s := playWith(t, false, func(g counter) table.Table { return &shared{g} })
	s.Want("Pass the keyboard to Ann.")
	s.Settle()
	s.Press(table.Enter)
	s.Want("count 0,")
	s.Press(table.Enter, table.Enter, "1")
	s.Want("Pass the keyboard to Bo.", "Ten were added.")
	s.WantNot("count", "Hundred")
	s.Settle()
	s.Press(table.Enter)
	s.Want("count 10,")
}
