package seotda_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hanpan/internal/games"
	files "hanpan/internal/games/seotda"
	ranks "hanpan/solutions/21-ranks"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	game "hanpan/solutions/25-seotda"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/seotda"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// words draws each card with its name, such as "3G", so that a test can read it.
var words = screentest.Options{Mono: true, ASCII: true}

func setup(seed uint64, seats int) games.Setup {
	return games.Setup{Game: "seotda", Rules: "full", Seed: seed, Seats: seats}
}

func openTable(t *testing.T, o screentest.Options, s games.Setup, players ...seotda.Player) *screentest.Session {
	t.Helper()
	return screentest.Play(t, o, shell.Game{Setup: s, Open: seotda.OpenWith(players...)})
}

func playerOf(bot func(equity.View) betting.Action) seotda.Player {
	return seotda.Player{Bot: func(_ context.Context, v equity.View) (betting.Action, error) { return bot(v), nil }}
}

var caller = playerOf(func(v equity.View) betting.Action { return equity.Caller(v, nil) })

// press presses each key, and waits for the person's next turn.
func press(s *screentest.Session, keys ...string) {
	for _, key := range keys {
		s.Press(key)
		s.Settle()
	}
}

// checkedDown returns the first seed whose first deal for two, with nothing but
// checks, ends in the given kind of event, and that game.
func checkedDown(t *testing.T, kind game.EventKind) (uint64, *game.Game) {
	t.Helper()
	for seed := uint64(1); seed < 1000; seed++ {
		g, _ := game.NewGame(seed, 2)
		var events []game.Event
		for range 5 {
			events, _ = g.Play(g.Ask(equity.Caller))
		}
		if events[len(events)-1].Kind == kind {
			return seed, g
		}
	}
	t.Fatal("no seed ends so")
	return 0, nil
}

func TestMatchToItsEnd(t *testing.T) {
	for _, test := range []struct {
		o     screentest.Options
		seats int
	}{{screentest.Options{}, 2}, {words, 3}, {screentest.Options{W: 120, H: 40}, 5}} {
		allIn := playerOf(func(v equity.View) betting.Action {
			if slices.Contains(v.Round.Legal(), betting.Full) {
				return betting.Full
			}
			return betting.Call
		})
		s := openTable(t, test.o, setup(3, test.seats), seotda.Player{}, allIn, allIn)
		for turns := 0; !s.Has("New match"); turns++ {
			if turns > 500 {
				t.Fatalf("the match has no end:\n%s", s.Text())
			}
			if s.Has("5 Full") {
				press(s, "5")
			} else {
				press(s, table.Enter)
			}
		}
		if !s.Has("won the match") {
			s.Want("You are out of chips.", "left the table")
		}
		press(s, table.Enter)
		s.Want("Hand 1", "seed 4", "10000", "1 Deal")
	}
}

func TestButtonsShowTheirPrices(t *testing.T) {
	half := playerOf(func(equity.View) betting.Action { return betting.Half })
	ttadang := playerOf(func(equity.View) betting.Action { return betting.Ttadang })
	s := openTable(t, screentest.Options{}, setup(1, 3), seotda.Player{}, half, ttadang)
	press(s, table.Enter)
	s.Want("Pot 300", "1 Check", "2 Pping 100", "3 Quarter 75", "4 Half 150", "5 Full 300", "6 Die")
	s.ClickOn("Pping")
	s.Settle()
	s.Want("Half 350", "Ttadang 700", "Pot 1450", "1 Call 600", "2 Ttadang 1300", "5 Full 2650", "6 Die")
}

func TestNoRaiseAfterACheck(t *testing.T) {
	s := openTable(t, screentest.Options{}, setup(1, 2), seotda.Player{}, playerOf(func(equity.View) betting.Action { return betting.Pping }))
	press(s, "1", "1", "4")
	s.Want("Pot 300", "1 Call 100", "- Half")
}

func TestCardsStayHiddenUntilTheReveal(t *testing.T) {
	seed, g := checkedDown(t, game.Won)
	mine, theirs := g.View(0).Cards, g.View(1).Cards
	s := openTable(t, words, setup(seed, 2), seotda.Player{}, caller)
	press(s, "1")
	s.Want("|" + mine[0].String())
	s.WantNot("|" + mine[1].String())

	press(s, "1")
	s.Press("1")
	s.Until("You showed")
	s.WantNot("|"+theirs[0].String(), "|"+theirs[1].String(), "10100")
	s.Tick()
	s.Want("|"+theirs[0].String(), "|"+theirs[1].String(), showdown.Name(showdown.Hand(theirs)), "Pot 200")
	s.Tick()
	s.Want("won 200", "10100", "9900")
}

func TestPotStaysAfterAReplayOrATie(t *testing.T) {
	for kind, news := range map[game.EventKind]string{game.Replayed: "Replay by", game.Tied: "A tie"} {
		seed, _ := checkedDown(t, kind)
		s := openTable(t, screentest.Options{}, setup(seed, 2), seotda.Player{}, caller)
		press(s, "1", "1", "1")
		s.Want(news, "Deal again")
		press(s, "1")
		s.Want("Pot 200", "Hand 1", "1 Check")
	}
}

func TestRankingChart(t *testing.T) {
	names := []string{"3-8 gwang-ttaeng", "jang-ttaeng", "se-ryuk", "mangtong", "ttaeng-jabi", "replays alli or less"}
	openTable(t, screentest.Options{W: 120, H: 40}, setup(1, 5)).Want(names...)

	s := openTable(t, screentest.Options{}, setup(1, 5))
	s.Press("r")
	s.Want(names...)
	s.Press(table.Enter)
	s.WantNot(names...)
}

// answer replaces the text in the box that key opens.
func answer(s *screentest.Session, key, old, text string) {
	s.Press(key)
	s.Press(slices.Repeat([]string{table.Backspace}, len(old))...)
	s.Type(text)
	s.Press(table.Enter)
}

func TestSaveAndResumeInTheMiddleOfAHand(t *testing.T) {
	t.Chdir(t.TempDir())
	first := openTable(t, words, setup(11, 4), seotda.Player{}, caller, caller, caller)
	press(first, "1", "4")
	first.Press("s", table.Enter)
	first.Want("Saved to seotda.json.")

	second := openTable(t, words, setup(2, 2))
	second.Press("l", table.Enter)
	second.Want("Resumed seotda.json.", "seed 11", "Pot 1200")
	if a, b := strings.Split(first.Text(), "\n"), strings.Split(second.Text(), "\n"); !slices.Equal(a[2:], b[2:]) {
		t.Errorf("saved:\n%s\nresumed:\n%s", first.Text(), second.Text())
	}
}

func TestDamagedSaveLeavesTheMatchAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("bad.json", []byte(`{"version":1,"se`), 0o644); err != nil {
		t.Fatal(err)
	}
	s := openTable(t, words, setup(1, 3))
	press(s, "1")
	answer(s, "l", "seotda.json", "bad.json")
	s.Want("cut short")
	s.Press(table.Esc)
	s.Want("Pot 300", "1 Check")

	answer(s, "s", "seotda.json", "bad.json")
	s.Want("kept as bad.json.1.bak")
}

func TestSaveFlagFollowsEveryMove(t *testing.T) {
	with := setup(1, 2)
	with.Save = filepath.Join(t.TempDir(), "match.json")
	openTable(t, words, with).Press("1", "4")
	g, err := files.Load(with.Save)
	if err != nil {
		t.Fatal(err)
	}
	if got := g.Saved().Moves; !slices.Equal(got, []game.Move{game.Deal, betting.Half}) {
		t.Errorf("the file holds the moves %v, want deal and half", got)
	}
}

func TestBotsIllegalMoveIsExplained(t *testing.T) {
	bad := playerOf(func(equity.View) betting.Action { return betting.Check })
	bad.Name = "Your bot"
	s := openTable(t, screentest.Options{}, setup(1, 2), seotda.Player{}, bad)
	press(s, "1", "2")
	s.Want(`Your bot: cannot play "check"`)
}

func TestDemoPlaysOnWithAllHandsShown(t *testing.T) {
	o := words
	o.Demo, o.ShowAll = true, true
	g, _ := game.NewGame(5, 3)
	if _, err := g.Play(game.Deal); err != nil {
		t.Fatal(err)
	}
	s := openTable(t, o, setup(5, 3))
	s.Until("Pot 300")
	for seat := range 3 {
		s.Want("|" + g.View(seat).Cards[0].String())
	}
	s.Until("Hand 4")
}

func TestSimpleGameKeepsItsTally(t *testing.T) {
	with := games.Setup{Game: "seotda", Rules: files.Simple, Seed: 2}
	twin := ranks.NewGame(with.Rand())
	s := openTable(t, words, with)
	for range 12 {
		_, _ = twin.Play(ranks.Deal)
		s.Press(table.Enter)
		s.Want("|"+twin.View().Player[0].String(), "1 Show")
		s.WantNot("|" + twin.Peek()[0].String())

		news, _ := twin.Play(ranks.Show)
		s.Press(table.Enter)
		s.Want("|"+twin.Peek()[0].String(),
			map[ranks.Event]string{ranks.Won: "You won", ranks.Lost: "The computer won", ranks.Drawn: "equal"}[news[0]])
	}
	tally, text := twin.View().Tally, strings.Join(strings.Fields(s.Text()), " ")
	for label, count := range map[string]int{"Wins": tally.Wins, "Losses": tally.Losses, "Draws": tally.Draws} {
		if want := fmt.Sprintf("%s %d |", label, count); !strings.Contains(text, want) {
			t.Errorf("the screen lacks %q:\n%s", want, s.Text())
		}
	}
}
