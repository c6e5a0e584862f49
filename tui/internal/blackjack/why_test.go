package blackjack

import (
	"testing"

	twentyone "hanpan/solutions/11-twentyone"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

var wide = screentest.Options{W: 120, H: 40, Show: shell.Show{Demo: true}}

func TestThePanelShowsTheChartsCell(t *testing.T) {
	for _, tc := range []struct {
		why, order string
		want       []string
	}{
		{"eights are split", "8S 6D 8H 10C 2D", []string{"splits its 8S 8H", "pair 8-8 against 6", " 8s  P  P  P  P  P  P  P  P  P  P"}},
		{"soft 18 hits a nine", "AS 9D 7H 10C 2D", []string{"hits on soft 18", "soft 18 against 9", " 18  S  Ds Ds Ds Ds S  S  H  H  H"}},
		{"three cards cannot double", "2S 6D 3H 10C 6H 9D 10H", []string{"hits on 11", "hard 11 against 6", "not allowed"}},
		{"insurance is in no cell", "10S AD 9H 7C", []string{"does not insure its 19", "never insures"}},
	} {
		t.Run(tc.why, func(t *testing.T) {
			s := stacked(t, wide.Show, basicStrategy, tc.order)
			s.Press("w")
			s.Want("No bot has moved yet.")
			s.Until(tc.want[0])
			s.Want(tc.want...)
			s.Press("w", "c")
			s.Want("solutions/18-strategy/")
		})
	}
}

func TestThePanelFollowsTheDuelsComputer(t *testing.T) {
	// Level at 12, any card from ace to nine helps: 36, less the two twos in view.
	s := headsUpWith(t, func() round { return stackedDuel("KS 2S 10H 2H 5S", true) })
	s.Press("w", "2")
	s.Until("The computer hits.")
	s.Want("level at 12, and 34 of the", "48 unseen")
	s.Settle()
	s.Want("The computer stands.", "ahead, 17 to 12", "With 12", "With 17")
	s.Press("c")
	s.Want("func Smart(")
}

func TestThePanelKeepsAHiddenHand(t *testing.T) {
	s := headsUpWith(t, func() round { return simpleRound{twentyone.New([]int{2, 7, 3, 6, 4, 1, 5}), new([]answer)} })
	press(s, "w y")
	s.Want("The computer hits.", "give its cards")
	s.WantNot("With 13")
	press(s, "n")
	s.Want("With 13", "With 14", "With 19", "The computer stands.")
}

func TestAPersonTakesOverTheCasinoAndGivesItBack(t *testing.T) {
	setup := casinoSetup
	setup.Scene = "double"
	s := screentest.Play(t, wide, shell.Game{Setup: setup, Open: Open})
	press(s, "m 2")
	s.Want("Dealer 25, bust", "You win 10.")
	press(s, "5")
	s.Type("7")
	s.Press(table.Enter)
	s.Tick()
	s.Press(table.PageUp)
	s.Want("bet 7", "paused")
	for !s.Has("Tip") {
		s.Press(table.PageUp)
	}
	s.Want("You 11")
	s.Press("m")
	s.Until("You win 20.")
}
