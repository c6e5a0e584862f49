package matgo

import (
	"strings"
	"testing"

	"hanpan/internal/games"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func atScene(t *testing.T, o screentest.Options, name, level string) *screentest.Session {
	s := setup
	s.Scene, s.Level = name, level
	return screentest.Play(t, o, shell.Game{Setup: s, Open: Open})
}

var demo = screentest.Options{W: 120, H: 40, Show: shell.Show{Demo: true}}

func TestADemoShowsEachScenesEvent(t *testing.T) {
	shown := map[string]string{
		"ppeok": "Ppeok! 뻑", "jappeok": "Jappeok! 자뻑", "ttadak": "Ttadak! 따닥", "jjok": "Jjok! 쪽", "sseul": "Sseul! 쓸",
		"bomb": "Bomb! 폭탄", "shake": "Shake! 흔들기", "godori": "Godori! 고도리", "chongtong": "South won 10",
		"pibak": "the loser has few pi", "gwangbak": "the loser has no gwang", "gobak": "the loser had said go", "nagari": "nobody won.",
	}
	for _, name := range Game().Scenes.Names() {
		t.Run(name, func(t *testing.T) {
			s := atScene(t, screentest.Options{Show: demo.Show}, name, games.Easy)
			for range 15 {
				if want, ok := shown[name]; ok && s.Has(want) {
					return
				}
				s.Tick()
			}
			t.Errorf("the demo never showed %q:\n%s", shown[name], s.Text())
		})
	}
}

func TestWarningsMultiplierAndLog(t *testing.T) {
	s := atScene(t, screentest.Options{W: 120, H: 40}, "pibak", games.Easy)
	s.Want("risks pibak", "one card from hongdan", "4 pts  ×2", "0 pts  ×1")
	s.Press("1")
	s.Settle()
	s.Want("You      3T   6T   3T 3P", "Hongdan! 홍단")
	s.WantNot("one card from hongdan")
	s.Resize(80, 24)
	s.Press("l")
	s.Want("You      3T   6T   3T 3P")
}

func TestTwoPeopleNeverSeeEachOthersHand(t *testing.T) {
	const first, second = "12 yeol", "10 tti"
	s := atScene(t, screentest.Options{W: 120, H: 40}, "jjok", games.Human)
	lift := func() {
		s.Settle()
		s.WantNot(first, second)
		s.Press(table.Enter)
	}
	lift()
	s.Want(first, "Your turn, Player 1.")
	s.WantNot(second)
	s.Press("1")
	for ticked := true; ticked; _, ticked = s.Tick() {
		s.WantNot(second)
	}
	s.Want("Player 1 played 1G, flipped 1T")
	lift()
	s.Want(second, "Your turn, Player 2.")
	s.WantNot(first)
}

func TestTheWhyPanelKeepsTheHandSecretUntilTheRoundIsOver(t *testing.T) {
	s := atScene(t, screentest.Options{W: 120, H: 40}, "pibak", games.Hard)
	s.Press("w", "2")
	s.Settle()
	s.Want("Computer plays")
	s.WantNot("Mean points")
	for i := 0; !s.Has("Round over") && i < 10; i++ {
		s.Press(table.Enter)
		s.Settle()
	}
	s.Press(table.Up, table.Up, table.Up, table.Up)
	s.Want("Mean points", "play 6Y", "play 10P", "play 12S")
}

func TestTheSourceKeyOpensTheBotThatMoved(t *testing.T) {
	for level, want := range map[string]string{games.Easy: "func Greedy", games.Hard: "func Choose"} {
		s := atScene(t, screentest.Options{}, "ppeok", level)
		s.Press("2")
		s.Settle()
		s.Press("c")
		s.Want(want)
	}
}

func TestTakingOverTheFarSeatAndSteppingBack(t *testing.T) {
	s := atScene(t, demo, "jjok", games.Hard)
	s.Press(table.Space, "w")
	s.Until("Demo")
	felt := func() string { return strings.Join(strings.Split(s.Text(), "\n")[:35], "\n") }
	step := func() {
		s.Press(table.Right)
		s.Think()
	}
	step()
	s.Want("South plays 1G.", "Mean points")
	before := felt()
	step()
	s.Press(table.Left)
	if after := felt(); after != before {
		t.Errorf("a step forward and back led from\n%s\nto\n%s", before, after)
	}

	s.Press("w", "m", "2")
	s.Settle()
	s.Want("Your turn", "10 tti")
	s.WantNot("12 yeol")
}
