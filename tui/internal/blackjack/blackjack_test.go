package blackjack

import (
	"context"
	"strings"
	"testing"

	"hanpan/internal/games"
	twentyone "hanpan/solutions/11-twentyone"
	cards "hanpan/solutions/12-cards"
	duel "hanpan/solutions/14-duel"
	blackjack "hanpan/solutions/17-blackjack"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

var casinoSetup = games.Setup{Game: "blackjack", Rules: "casino", Decks: 6, Surrender: true}

// stacked opens a casino whose cards go to the player, the dealer, the player and the hole.
func stacked(t *testing.T, show shell.Show, bot Bot, order string) *screentest.Session {
	return screentest.Play(t, screentest.Options{Show: show}, shell.Game{Setup: casinoSetup, Open: func(env *table.Env) (table.Table, error) {
		return newCasino(env, bot, &blackjack.Stack{Cards: cards.MustHand(order)}), nil
	}})
}

func press(s *screentest.Session, keys string) {
	for key := range strings.FieldsSeq(keys) {
		s.Press(key)
		s.Settle()
	}
}

func TestCasinoRounds(t *testing.T) {
	for _, tc := range []struct {
		why, order, keys string
		want             []string
	}{
		{"a natural pays 3:2", "AS 9D KH 7C", "2", []string{"Blackjack! You win 7.5.", "107.5", "A♠", "K♥"}},
		{"a bust loses", "10S 6D 6H 10C KD", "3 1", []string{"26, bust", "You lose 10."}},
		{"a push returns the bet", "10S 10D 9H 9C", "2 2", []string{"Dealer 19", "You break even.", "100"}},
		{"a double doubles", "6S 6D 5H 10C 9D 10H", "2 3", []string{"Dealer 26, bust", "bet 10, win +10"}},
		{"surrender returns half", "10S 10D 6H 9C", "3 5", []string{"You lose 5."}},
		{"insurance pays 2:1", "10S AD 9H KC", "3 1", []string{"The dealer has blackjack. You break even. (insurance +10)"}},
		{"the tip follows the chart", "8S 6D 8H 10C", "2 6", []string{"Basic strategy says: split."}},
		{"the hand on turn is marked", "8S 6D 8H 10C 3D 10H", "2 4 2", []string{"Hand 1: 11", "► Hand 2: 18"}},
		{"four hands fit side by side", "8S 10D 8H 9C 8D 8C AS 10H 2C 5C KS 9S", "2 4 4 4 2 2 1 1 2",
			[]string{"Hand 1: soft 19", "Hand 2: 18", "Hand 3: 25, bust", "Hand 4: 17", "bet 5, push 0", "You lose 15."}},
	} {
		t.Run(tc.why, func(t *testing.T) {
			s := stacked(t, shell.Show{}, nil, tc.order)
			press(s, tc.keys)
			s.Want(tc.want...)
		})
	}
}

func TestTheHoleCardLeaksInNoFrame(t *testing.T) {
	film := func(hole string) (frames []string) {
		s := stacked(t, shell.Show{}, nil, "5S 10D 4H "+hole+" 3C")
		for _, key := range []string{"2", "t", "1", "t"} {
			s.Press(key)
			for more := true; more; _, more = s.Tick() {
				frames = append(frames, s.Text())
			}
		}
		return frames
	}
	if low, high := strings.Join(film("2C"), ""), strings.Join(film("KH"), ""); low != high {
		t.Errorf("the screen depends on the hole card:\n%s\n%s", low, high)
	}
}

func TestShowAllTurnsTheHoleCardUp(t *testing.T) {
	s := stacked(t, shell.Show{Demo: true}, basicStrategy, "10S 7D 9H QC")
	s.Until("shows 7")
	s.WantNot("Q♣")
	s.Press("a")
	s.Want("Q♣")
}

func TestBetsAndGoingBroke(t *testing.T) {
	s := stacked(t, shell.Show{}, nil, "10S 10D 8H 9C")
	s.Press("5", "x", table.Enter)
	s.Want("type a whole number from 1 to 100")
	s.Press(table.Backspace, "1", "0", "1", table.Enter)
	s.Want("you do not have the chips")
	s.Press(table.Backspace, "0", table.Enter)
	s.Settle()
	s.Want("- Double")
	press(s, "2")
	s.Want("You lose 100.", "out of chips")
	press(s, "1")
	s.Want("Chips   100", "Your bet?")
}

func TestAnIllegalMoveOfABotIsExplained(t *testing.T) {
	splitter := func(context.Context, blackjack.View) (decision, error) { return decision{Move: blackjack.Split}, nil }
	s := stacked(t, shell.Show{}, splitter, "10S 7D 9H QC")
	s.Press("1")
	s.Until("cannot split: the two cards differ in value")
}

func headsUpWith(t *testing.T, deal func() round) *screentest.Session {
	s := screentest.Play(t, screentest.Options{}, shell.Game{Setup: casinoSetup, Open: func(env *table.Env) (table.Table, error) {
		return newHeadsUp(env, deal), nil
	}})
	s.Settle()
	return s
}

func TestSimple(t *testing.T) {
	s := headsUpWith(t, func() round { return simpleRound{twentyone.New([]int{10, 7, 5, 6, 4, 3}), new([]answer)} })
	s.Want("You 15")
	s.WantNot("7", "13")
	press(s, "y n")
	s.Want("You 19", "Computer 16", twentyone.PlayerWins.String(), "Won       1")
}

func stackedDuel(order string, smart bool) round {
	return newDuelRound(smart, func(computer duel.Policy) *duel.Game { return duel.New(cards.MustHand(order), computer) })
}

func TestDuel(t *testing.T) {
	s := headsUpWith(t, func() round {
		return stackedDuel("KS QS 10H 6H 5S 9H", false)
	})
	s.WantNot("♥")
	s.Press("1")
	s.Until("Computer 16")
	s.Want("Drawn     0")
	s.Settle()
	s.Want("You 25, bust", "Computer 25, bust", "Drawn     1")
}
