package blackjack

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	twentyone "hanpan/solutions/11-twentyone"
	cards "hanpan/solutions/12-cards"
	duel "hanpan/solutions/14-duel"
)

func TestSimpleRounds(t *testing.T) {
	for _, c := range []struct {
		name    string
		deck    []int
		answers string
		want    string
	}{
		{"the two draw in turn", []int{2, 3, 4, 5, 6, 1, 7, 2, 9}, "yyn", "[2 4 6 7] [3 5 1 2 9] The computer wins."},
		{"the computer goes on after a stand", []int{10, 2, 9, 2, 3, 4, 4}, "n", "[10 9] [2 2 3 4 4] You win."},
		{"the player goes on after the computer stands", []int{2, 10, 3, 5, 4, 6}, "yyn", "[2 3 4 6] [10 5] It is a draw."},
		{"nobody draws after the player's bust", []int{10, 2, 9, 2, 3}, "y", "[10 9 3] [2 2] The computer wins."},
		{"nobody draws after the computer's bust", []int{2, 10, 3, 4, 4, 8}, "y", "[2 3 4] [10 4 8] You win."},
		{"a dealt 21 stands unasked", []int{10, 10, 11, 2, 9}, "", "[10 11] [10 2 9] It is a draw."},
		{"a drawn 21 stands unasked", []int{10, 2, 5, 2, 6, 5, 7}, "y", "[10 5 6] [2 2 5 7] You win."},
		{"the player is dealt 22", []int{11, 2, 11, 2}, "", "[11 11] [2 2] The computer wins."},
		{"the computer is dealt 22", []int{2, 11, 2, 11}, "", "[2 2] [11 11] You win."},
		{"both are dealt 22", []int{11, 11, 11, 11}, "", "[11 11] [11 11] The computer wins."},
		{"the longest hand holds 11 cards", []int{1, 10, 1, 10, 1, 1, 2, 2, 2, 2, 3, 3, 3}, "yyyyyyyyy", "[1 1 1 1 2 2 2 2 3 3 3] [10 10] You win."},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := twentyone.New(c.deck)
			for _, answer := range c.answers {
				if v := g.View(); v.Computer != nil {
					t.Errorf("the computer's hand shows early: %+v", v)
				}
				events, err := g.Play(answered(answer))
				if err != nil || slices.ContainsFunc(events, func(e twentyone.Event) bool { return e.ToComputer && e.Card != 0 }) {
					t.Fatalf("got %+v, %v", events, err)
				}
			}
			v := g.View()
			if got := fmt.Sprint(v.Player, v.Computer, v.Outcome); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			if _, err := g.Play(twentyone.Hit); !errors.Is(err, twentyone.ErrIllegal) {
				t.Errorf("a hit after the end: got %v", err)
			}
		})
	}
}

func answered(answer rune) twentyone.Move {
	if answer == 'y' {
		return twentyone.Hit
	}
	return twentyone.Stand
}

func TestDuelRounds(t *testing.T) {
	for _, c := range []struct {
		name                string
		smart               bool
		deck, answers, want string
	}{
		{"a dealt 17 draws nothing, even when behind", false, "KS 9S KD 7D", "n", "[KS 9S] [KD 7D] You win."},
		{"a soft 17 stands", false, "KS 7S AD 6D", "n", "[KS 7S] [AD 6D] It is a draw."},
		{"16 draws, even when ahead", false, "KS 2S KD 6D 6C", "n", "[KS 2S] [KD 6D 6C] You win."},
		{"the player draws first", false, "2S 3S 2D 3D 4S 5S KD 2C", "yyn", "[2S 3S 4S 5S] [2D 3D KD 2C] The computer wins."},
		{"two busts draw", false, "KS 9S KD 6D 5S QD", "y", "[KS 9S 5S] [KD 6D QD] It is a draw."},
		{"the player may draw on 21", false, "AS KS KD 7D 2S", "yn", "[AS KS 2S] [KD 7D] The computer wins."},
		{"the smart computer draws on 17 when behind", true, "KS 9S KD 7D 3C", "n", "[KS 9S] [KD 7D 3C] The computer wins."},
		{"the smart computer takes no risk against a bust", true, "KS 9S KD 2D 5S", "y", "[KS 9S 5S] [KD 2D] The computer wins."},
		{"the smart computer stops at its own bust", true, "KS 9S KD 7D 9C", "n", "[KS 9S] [KD 7D 9C] You win."},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := duel.New(cards.MustHand(c.deck), duel.Computer(c.smart))
			for _, answer := range c.answers {
				if v := g.View(); v.Computer != nil {
					t.Errorf("the computer's hand shows early: %+v", v)
				}
				if _, err := g.Play(answered(answer)); err != nil {
					t.Fatal(err)
				}
			}
			v := g.View()
			if got := fmt.Sprint(v.Player, v.Computer, v.Outcome); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
