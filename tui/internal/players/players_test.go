package players

import (
	"context"
	"fmt"
	"testing"

	"hanpan/checker/bots"
	"hanpan/internal/games"
	"hanpan/internal/games/botgame"
	"hanpan/internal/games/botgame/botgametest"
	"hanpan/internal/games/catalog"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

var demo = screentest.Options{Show: shell.Show{Demo: true, ShowAll: true}}

func show(t *testing.T, record *botgame.Record) *screentest.Session {
	return screentest.Play(t, demo, shell.Game{Setup: record.Setup(0), Open: Replay(record)})
}

func TestReplayShowsEveryGame(t *testing.T) {
	for _, game := range catalog.ContestIDs() {
		t.Run(game, func(t *testing.T) {
			record := botgametest.Record(t, game, 2)
			s := show(t, record)
			for i := range record.Games {
				s.Until(fmt.Sprintf("Replay %d/2", i+1))
				s.Until(record.Outcome(i) + ".")
				if game == "blackjack" {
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
	record := botgametest.Record(t, "seotda", 1)
	s := show(t, record)
	for more := true; more; _, more = s.Tick() {
		s.Think()
		s.Press("r", "r")
	}
	s.Want(record.Outcome(0))
}

func TestReplayOfAForfeit(t *testing.T) {
	record := botgametest.Record(t, "omok", 1)
	record.Players[1] = "Bartholomew Featherstonehaugh"
	record.Games[0].Moves, record.Games[0].Forfeit = record.Games[0].Moves[:3], "Bo forfeits: the code crashed"
	s := show(t, record)
	s.Settle()
	s.Want("Ann", "Bartholome…", "Bo forfeits: the code crashed.")
}

func openTable(t *testing.T, o screentest.Options, id string, load Loader) *screentest.Session {
	mine, err := Load(t.Context(), load)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(mine.Close)
	game, _ := catalog.ByID(id)
	setup := game.Default(4)
	setup.Level = games.Easy
	return screentest.Play(t, o, shell.Game{Setup: setup, Open: mine.Open})
}

func TestEveryGameAsksTheStudentsCode(t *testing.T) {
	for _, game := range catalog.All() {
		failing := bots.Bot{TwoCard: func(context.Context, hands.Deal, uint64) (compare.Result, error) {
			return 0, &bots.Fault{Message: "the moves end"}
		}}
		if game.Contest != nil {
			failing = game.Contest.Script(func() (string, bool) { return "", false })
		}
		s := openTable(t, demo, game.ID, func(context.Context) (bots.Bot, func(), error) { return failing, func() {}, nil })
		s.Want("YOUR CODE")
		s.Until("the moves end")
	}
}

func TestMendedCodeGoesOn(t *testing.T) {
	crashing := bots.Bot{TwoCard: func(context.Context, hands.Deal, uint64) (compare.Result, error) {
		return 0, &bots.Fault{Cause: bots.Crashed, Message: "pairs.go:7: oops"}
	}}
	mended := bots.Bot{TwoCard: func(_ context.Context, d hands.Deal, _ uint64) (compare.Result, error) { return d.Result(), nil }}
	loads, running := 0, 0
	s := openTable(t, screentest.Options{}, "twocard", func(context.Context) (bots.Bot, func(), error) {
		if loads++; loads == 2 {
			return bots.Bot{}, nil, &bots.Fault{Cause: bots.NotBuilt, Message: "a brace is missing"}
		}
		running++
		return map[int]bots.Bot{1: crashing, 3: mended}[loads], func() { running-- }, nil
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
