package tui

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"hanpan/checker/bots"
	"hanpan/internal/builtin"
	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/tables"
)

var testCourse = builtin.Course()

func launch(t *testing.T, screen screentest.Options, opts Options) *screentest.Session {
	return screentest.Start(t, screen, func(app *shell.App) error { return open(app, opts) })
}

// eachRuleSet runs test on every way to play, against the quickest opponent.
func eachRuleSet(t *testing.T, test func(*testing.T, games.Setup)) {
	for _, game := range catalog.All() {
		for _, rules := range game.RuleSets {
			setup := game.Default(11)
			if setup.Rules = rules.ID; setup.Level != "" {
				setup.Level = games.Easy
			}
			t.Run(game.ID+"/"+rules.ID, func(t *testing.T) { test(t, setup) })
		}
	}
}

func TestHomeShowsEachGame(t *testing.T) {
	s := launch(t, screentest.Options{}, Options{})
	for _, game := range catalog.All() {
		s.Want(game.Title.String(), game.Blurb.String())
		for _, rules := range game.RuleSets {
			s.Want(rules.ID)
		}
		s.Press("?")
		s.Want("Rules  " + game.Title.String())
		s.Press(table.Esc, table.Down)
	}
}

func TestHomeReachesEveryLessonsDemo(t *testing.T) {
	s := launch(t, screentest.Options{}, Options{})
	s.Press("9")
	for _, game := range catalog.All() {
		for _, l := range testCourse.Lessons() {
			if l.Game == game.ID {
				s.Want(game.Blurb.String(), fmt.Sprintf("%-3s %.12s", l.Prefix(), l.Title))
				s.Press(table.PageDown)
			}
		}
	}
	s.Press(table.PageUp, table.Enter)
	s.Want("Demo 41", "Slide 1 of")
	s.Press("0", table.Right)
	s.Want("Lesson 41")
}

func TestHomeOptionsReachTheTableWithoutLetters(t *testing.T) {
	s := launch(t, screentest.Options{}, Options{})
	s.Press("2", table.Right, table.Down, table.Right, table.Right) // eight decks
	s.Press(table.Down, table.Right)                                // hit soft 17
	s.Press(table.Down, table.Down, table.Down, table.Down, table.Enter, "4", "2", table.Enter)
	s.Press(table.Down, table.Enter)
	s.Want("casino · seed 42", "416", "HITS SOFT 17")
	s.Press(table.Esc, "2")
	s.Want("learn Go by building games")
	s.ClickOn("  duel")
	s.Want("◄ duel ►", "Opponent")
	s.ClickOn("Play")
	s.Want("duel · seed 42")
}

func TestHomeSeatsTwoPeopleAloneUnlessTheSeatsWereChosen(t *testing.T) {
	s := launch(t, screentest.Options{}, Options{})
	s.Press("3", table.Right, table.Down, table.Right)
	s.Want("◄ human ►", "◄ 2 ►")
	s.Press(table.Right)
	s.Want("◄ computer ►", "◄ 3 ►")
	s.Press(table.Down, table.Right, table.Up, table.Right)
	s.Want("◄ human ►", "◄ 4 ►")
}

func TestASeedWithNoGameHoldsForTheGameChosenAtHome(t *testing.T) {
	s := launch(t, screentest.Options{}, Options{Setup: games.Setup{Seed: 77}})
	s.Press("5", table.Enter)
	s.Want("classic · seed 77")
}

func TestMatgoIsPlayedToItsEndWithEnterAlone(t *testing.T) {
	s := launch(t, screentest.Options{}, Options{Setup: games.Setup{Game: "matgo", Rules: "online", Level: games.Easy, Seed: 2}})
	for range 100 {
		s.Press(table.Enter)
		s.Settle()
		if s.Has("Round over") {
			return
		}
	}
	t.Errorf("the round never ended:\n%s", s.Text())
}

// A demo passes through every kind of frame, so it is where each is inspected.
func TestDemosInPlainASCII(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, setup games.Setup) {
		s := launch(t, screentest.Options{Mono: true, ASCII: true}, Options{Setup: setup, Demo: true, ShowHands: true})
		rules := map[table.Rule]bool{}
		steps := 150
		if setup.Game == "omok" {
			steps = 3 // its engine thinks for a fifth of a second a move
		}
		for range steps {
			if _, ok := s.Tick(); !ok {
				t.Fatalf("the demo has stopped:\n%s", s.Text())
			}
			text := s.Text()
			if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) || strings.Contains(text, "??") {
				t.Fatalf("not ASCII:\n%s", text)
			}
			s.App.Call(func() {
				if play, ok := s.App.Top().(*shell.Play); ok {
					rules[play.Table().Rule()] = true
				}
			})
		}
		for rule := range rules {
			if _, _, _, err := shell.FindRule(testCourse, rule); err != nil {
				t.Error(err)
			}
		}
		for i := range 80 * 24 {
			if fg, bg, _ := s.Style(i%80, i/80).Decompose(); fg != tcell.ColorDefault || bg != tcell.ColorDefault {
				t.Fatalf("cell %d, %d has a colour", i%80, i/80)
			}
		}
	})
}

func TestASeedRepeatsAGameHoweverItIsWatched(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, setup games.Setup) {
		steps := 30
		if setup.Game == "omok" {
			steps = 3
		}
		calm := launch(t, screentest.Options{}, Options{Setup: setup, Demo: true})
		fussy := launch(t, screentest.Options{}, Options{Setup: setup, Demo: true})
		for i := range steps {
			calm.Tick()
			if i%10 == 0 {
				fussy.Press("a", "a", table.Space, table.Space, table.Esc, table.Esc)
			}
			fussy.Tick()
		}
		fussy.Want(calm.Text())
	})
}

func TestTheTourVisitsAllFive(t *testing.T) {
	s := screentest.Start(t, screentest.Options{}, func(app *shell.App) error {
		var list []shell.Game
		for _, game := range tables.All() {
			setup := game.Default(5)
			setup.Level = games.Easy
			list = append(list, shell.Game{Setup: setup, Open: game.Open})
		}
		return app.Play(shell.Show{Demo: true}, list...)
	})
	for i, game := range catalog.All() {
		s.Until(fmt.Sprintf("Tour %d/5", i+1))
		s.Want(game.Title.String(), "seed 5")
	}
	s.Until("seed 6")

	s = launch(t, screentest.Options{}, Options{Demo: true, Setup: games.Setup{Seed: 9}})
	s.Press("n")
	s.Want("Tour 2/5", "Blackjack", "seed 9")
}

func TestRandomKeysClicksAndSizes(t *testing.T) {
	t.Chdir(t.TempDir()) // omok saves under whatever name is typed
	keys := strings.Fields("0 1 1 1 2 2 3 4 5 6 7 8 9 a b c d f g h l m m n p r s t u w y ㅈ / ? + - 가")
	for _, name := range shell.NamedKeys() {
		keys = append(keys, name)
	}
	slices.Sort(keys)
	keys = append(keys, table.Enter, table.Enter, table.Enter, table.Enter, table.Space, table.Esc)
	run := 0
	eachRuleSet(t, func(t *testing.T, setup games.Setup) {
		for _, demo := range []bool{false, true} {
			run++
			r := rand.New(rand.NewPCG(*seed, uint64(run)))
			screen := screentest.Options{Mono: r.IntN(3) == 0, ASCII: r.IntN(3) == 0, Light: r.IntN(2) == 0}
			s := launch(t, screen, Options{Setup: setup, Demo: demo})
			w, h := 80, 24
			for range *actions {
				switch n := r.IntN(100); {
				case n < 50:
					s.Press(keys[r.IntN(len(keys))])
				case n < 65:
					s.Click(r.IntN(w+2)-1, r.IntN(h+2)-1)
				case n < 67:
					s.Mouse(r.IntN(w), r.IntN(h), tcell.WheelDown)
				case n < 69:
					small := [][2]int{{1, 1}, {1 + r.IntN(79), 1 + r.IntN(40)}, {1 + r.IntN(200), 1 + r.IntN(23)}}[r.IntN(3)]
					s.Resize(small[0], small[1])
					s.Press(table.Enter)
					s.Click(0, 0)
					fallthrough
				case n < 72:
					w, h = 80+r.IntN(60), 24+r.IntN(24)
					s.Resize(w, h)
				default:
					s.Tick()
				}
				text := s.Text()
				if text == "" {
					// It chose Quit.
					s, w, h = launch(t, screen, Options{Setup: setup, Demo: demo}), 80, 24
				} else if strings.Contains(text, "The game cannot") || strings.Contains(text, "No source") {
					t.Fatalf("with -seed %d:\n%s", *seed, text)
				}
			}
		}
	})
}

var (
	seed    = flag.Uint64("seed", 1, "the seed of the random keys")
	actions = flag.Int("actions", 60, "the number of random actions at each table")
)

func TestAnUnknownGameIsRefused(t *testing.T) {
	mine := func(context.Context) (bots.Bot, func(), error) { return bots.Bot{}, func() {}, nil }
	for _, opts := range []Options{{}, {Demo: true}, {Mine: mine}} {
		opts.Setup.Game = "yut"
		if err := Run(t.Context(), opts); err == nil || !strings.Contains(err.Error(), `there is no game "yut"`) {
			t.Errorf("demo %v, mine %v: got %v, want a refusal", opts.Demo, opts.Mine != nil, err)
		}
	}
}
