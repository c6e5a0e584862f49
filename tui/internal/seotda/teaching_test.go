package seotda_test

import (
	"slices"
	"strings"
	"testing"

	"hanpan/internal/games"
	files "hanpan/internal/games/seotda"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	game "hanpan/solutions/25-seotda"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/seotda"
	"hanpan/tui/internal/table"
)

func scene(t *testing.T, name string) games.Setup {
	t.Helper()
	s, err := files.Game().WithScene(setup(1, 3), name)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAllInOnTheFirstCardTellsThePot(t *testing.T) {
	s := openTable(t, screentest.Options{}, setup(3, 5))
	told := false
	for !s.Has("Hand 4") && !s.Has("New match") {
		if _, ok := s.Tick(); !ok {
			if s.Has("5 Full") || s.Has("5 All-in") {
				s.Press("5")
			} else {
				s.Press(table.Enter)
			}
		}
		text := s.Text()
		s.WantNot("is 0.", "│ 0.")
		told = told || strings.Contains(text, "Pot 1300") && strings.Contains(text, "Second card.") && strings.Contains(text, "1300.")
	}
	if !told {
		t.Error("the second card never came with the pot of 1300")
	}
}

func TestRaisesAtTheCapAreOneButton(t *testing.T) {
	s := openTable(t, screentest.Options{}, scene(t, "all-in"))
	s.Want("1 Call 575", "- Ttadang", "- Quarter", "- Half", "5 All-in (올인) 950", "6 Die", "Junho's stack")
	s.Press("5")
	s.Want("You: all-in 950")
	s.Until("You won 3600")
}

func TestChartsNameGwangTtaengInHangul(t *testing.T) {
	names := []string{"38광땡", "18광땡", "13광땡", "멍구사"}
	openTable(t, screentest.Options{W: 120, H: 40}, setup(1, 5)).Want(names...)
	s := openTable(t, screentest.Options{}, setup(1, 5))
	s.Press("r")
	s.Want(names...)
}

func TestWhyGivesTheChanceAndThePrice(t *testing.T) {
	s := openTable(t, screentest.Options{W: 120, H: 40}, scene(t, "38-gwang-ttaeng"))
	s.Press("w", "5")
	s.Tick()
	s.Want("Minji: ", "would give its cards")
	s.WantNot("Price of a call", "10T 10Y")
	s.Press("c")
	s.Want("solutions/24-equity")

	// 9-ttaeng loses to 5 of 153 hands, and the raise counts as a second rival: (148/153)².
	// Pping is 100 into a pot of 400, so a call is 100 of 600.
	s = openTable(t, screentest.Options{W: 120, H: 40}, scene(t, "ttaeng-jabi"))
	s.Press("w")
	press(s, "2")
	s.Want("Minji: call 100", "9T 9Y 9-ttaeng", "Price of a call", "16.7%", "100 / 600", "93.6%")
}

func TestWhyCallsABluffABluff(t *testing.T) {
	for seed := uint64(1); ; seed++ {
		g, _ := game.NewGame(seed, 2)
		_, _ = g.Play(game.Deal)
		// Against one rival, the bot opens on its merits above 60%.
		if g.Ask(equity.Choose) == betting.Check || equity.Chance(g.View(0).Cards, 1) > 0.6 {
			continue
		}
		o := screentest.Options{W: 120, H: 40}
		o.Demo = true
		s := openTable(t, o, setup(seed, 2))
		s.Press("w")
		s.Until("Fair share")
		s.Want("A bluff", "50.0%")
		return
	}
}

func TestTwoPeopleSeeOnlyTheirOwnHand(t *testing.T) {
	seed, g := checkedDown(t, game.Won)
	two := setup(seed, 2)
	two.Level = games.Human
	s := openTable(t, words, two)
	press(s, "1")
	for turn := range 4 {
		mine, theirs := "|"+g.View(turn % 2).Cards[0].String(), "|"+g.View(1 - turn%2).Cards[0].String()
		s.Want(files.Names(2)[turn%2])
		s.WantNot(mine, theirs, "Chance")
		press(s, table.Enter)
		s.Want(mine)
		s.WantNot(theirs)
		s.Press("1")
		if turn < 3 {
			s.WantNot(mine, theirs)
		}
		s.Settle()
	}
	s.Want("won 200")
}

func TestANewHandIsCoveredForWhoeverMovedLast(t *testing.T) {
	two := scene(t, "ttaeng-jabi")
	two.Level = games.Human
	s := openTable(t, words, two)
	s.Settle()
	press(s, table.Enter, "1")
	s.Want("Player 1 won 400")
	press(s, "1")
	s.Want("Pass the keyboard to Player 1.")
}

func TestDemoStepsBack(t *testing.T) {
	o := words
	o.Demo = true
	s := openTable(t, o, setup(4, 3))
	s.Press(table.Space)
	var screens []string
	for range 24 {
		screens = append(screens, s.Text())
		s.Press(table.Right)
	}
	for _, want := range slices.Backward(screens) {
		if s.Press(table.Left); s.Text() != want {
			t.Fatalf("a step back shows\n%s\nand not\n%s", s.Text(), want)
		}
	}
}

func TestTakenSeatWaitsForThePerson(t *testing.T) {
	env := &table.Env{Setup: setup(5, 3), Demo: true}
	felt, err := seotda.Open(env)
	if err != nil {
		t.Fatal(err)
	}
	env.Take(1)
	for step := felt.Next(); !step.Idle(); step = felt.Next() {
		if err := step.Do(); err != nil {
			t.Fatal(err)
		}
	}
	if choices := felt.Controls().Choices; len(choices) != 6 {
		t.Errorf("the taken seat is offered %v", choices)
	}
	if why := felt.(table.Explainer).Why(); !strings.HasPrefix(why.Move, "Hana") || why.Rows != nil {
		t.Errorf("the rival's reasons are %+v", why)
	}
	if env.GiveBack(); felt.Next().Idle() {
		t.Error("the bot does not take its seat back")
	}
}
