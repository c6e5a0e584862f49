package guest

import (
	"context"
	"fmt"
	"testing"

	"hanpan/checker/bots"
	"hanpan/internal/bout"
	"hanpan/internal/bout/bouttest"
	"hanpan/internal/games"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

var demo = screentest.Options{Show: shell.Show{Demo: true, ShowAll: true}}

func show(t *testing.T, record *bout.Record) *screentest.Session {
	return screentest.Play(t, demo, shell.Game{Setup: record.Setup(0), Open: Replay(record)})
}

func TestReplayShowsEveryGame(t *testing.T) {
	for _, game := range bouttest.Games() {
		t.Run(game, func(t *testing.T) {
			record := bouttest.Record(t, game, 2)
			s := show(t, record)
			for i := range record.Games {
				s.Until(fmt.Sprintf("Replay %d/2", i+1))
				s.Until(record.Outcome(i) + ".")
				if game == games.Blackjack {
					s.Want(fmt.Sprint(100 + record.Games[i].Gain))
				}
			}
			s.Settle()
			s.Want("Replay 2/2", record.Outcome(1))
			s.Press("b")
			s.Want("Replay 1/2")
		})
	}
}

// A key makes the shell ask for the same move again.
func TestReplayLosesNoMoveToAKey(t *testing.T) {
	record := bouttest.Record(t, games.Seotda, 1)
	s := show(t, record)
	for more := true; more; _, more = s.Tick() {
		s.Think()
		s.Press("r", "r")
	}
	s.Want(record.Outcome(0))
}

func TestReplayOfAForfeit(t *testing.T) {
	record := bouttest.Record(t, games.Omok, 1)
	record.Players[1] = "Bartholomew Featherstonehaugh"
	record.Games[0].Moves, record.Games[0].Forfeit = record.Games[0].Moves[:3], "Bo forfeits: the code crashed"
	s := show(t, record)
	s.Settle()
	s.Want("Ann", "Bartholome…", "Bo forfeits: the code crashed.")
}

func sit(t *testing.T, o screentest.Options, id string, load Loader) *screentest.Session {
	mine, err := Load(t.Context(), load)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(mine.Close)
	game, _ := games.ByID(id)
	setup := game.Default(4)
	setup.Level = games.Easy
	return screentest.Play(t, o, shell.Game{Setup: setup, Open: mine.Open})
}

func TestEveryGameAsksTheStudentsCode(t *testing.T) {
	failing := bout.Script(func() (string, bool) { return "", false })
	failing.TwoCard = func(context.Context, hands.Deal, uint64) (compare.Result, error) {
		return 0, &bots.Fault{Message: "the moves end"}
	}
	for _, game := range games.All() {
		s := sit(t, demo, game.ID, func(context.Context) (bots.Bot, func(), error) { return failing, func() {}, nil })
		s.Want("YOUR CODE")
		s.Until("the moves end")
	}
}

func TestMendedCodeGoesOn(t *testing.T) {
	crashing := bots.Bot{TwoCard: func(context.Context, hands.Deal, uint64) (compare.Result, error) {
		return 0, &bots.Fault{Cause: bots.Crashed, Message: "pairs.go:7: oops"}
	}}
	loads, running := 0, 0
	s := sit(t, screentest.Options{}, games.TwoCard, func(context.Context) (bots.Bot, func(), error) {
		if loads++; loads == 2 {
			return bots.Bot{}, nil, &bots.Fault{Cause: bots.NotBuilt, Message: "a brace is missing"}
		}
		running++
		return map[int]bots.Bot{1: crashing, 3: bouttest.Bot()}[loads], func() { running-- }, nil
	})
	s.Until("lessons/03-pairs: your code crashed.")
	s.Want("pairs.go:7: oops", "Try again")
	s.Press(table.Enter)
	s.Until("a brace is missing")
	s.Press(table.Enter)
	s.Until("Deal again")
	if running != 1 {
		t.Errorf("%d programs are running, want 1", running)
	}
}
