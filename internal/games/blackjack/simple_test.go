package blackjack

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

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
		{"the player goes on against the computer's 21", []int{2, 10, 3, 11, 4}, "yn", "[2 3 4] [10 11] The computer wins."},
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
			if events := g.Answer(true); events != nil || !cmp.Equal(g.View(), v) {
				t.Errorf("an answer after the end brings %+v, and leaves %+v", events, g.View())
			}
		})
	}
}

func TestEventsNameEachDraw(t *testing.T) {
	simple, _ := twentyone.New([]int{2, 3, 4, 5, 6, 1}).Play(twentyone.Hit)
	if want := []twentyone.Event{{Card: 6}, {ToComputer: true}}; !slices.Equal(simple, want) {
		t.Errorf("the simple game's events are %+v, want %+v", simple, want)
	}
	deck := cards.MustHand("KS 9S KD 2D 5S 7C")
	busted, _ := duel.New(deck, duel.Computer(false)).Play(twentyone.Hit)
	if want := []duel.Event{{Card: deck[4]}, {ToComputer: true, Card: deck[5]}}; !slices.Equal(busted, want) {
		t.Errorf("the duel's events are %+v, want %+v", busted, want)
	}
}

func TestSimpleGameShuffles(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	first := map[int]bool{}
	for range 300 {
		first[twentyone.Shuffled(r).View().Player[0]] = true
	}
	if len(first) != 11 {
		t.Errorf("the first card was only ever one of %v, want every value from 1 to 11", first)
	}
}

func TestUnseenCardsAreInNeitherHand(t *testing.T) {
	deck := cards.Deck()
	if got := duel.Unseen(deck[:2], deck[50:]); !slices.Equal(got, deck[2:50]) {
		t.Errorf("got %v, want all but the first two cards and the last two", got)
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
		{"a drawn 21 is no bust, so the turn stays with the player", false, "KS 9S KD 7D 2S", "yn", "[KS 9S 2S] [KD 7D] You win."},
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
			if _, err := g.Play(twentyone.Stand); !errors.Is(err, twentyone.ErrIllegal) {
				t.Errorf("a stand after the end: got %v", err)
			}
		})
	}
}
