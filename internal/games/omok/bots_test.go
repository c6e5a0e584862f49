package omok_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
	search "hanpan/solutions/32-search"
)

var lessonBots = map[string]func(*rand.Rand) search.Bot{"easy": search.Easy, "medium": search.Medium}

func TestBotsSeeOneMoveAhead(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		why          string
		rules        renju.Rules
		black, white string
		want         string // empty for any legal point
	}{
		{"a win", renju.Freestyle, "a1 b2 d4 e5", "h8 i8 j8", "c3"},
		{"a block", renju.Freestyle, "h8 i8 j8", "o1 o2 o3 o4", "o5"},
		{"a win before a block", renju.Renju, "a1 a2 a3 a4", "o11 o12 o13 o14", "a5"},
		{"six wins", renju.Freestyle, "a1 b1 c1 e1 f1", "o12 o13 o14 o15", "d1"},
		{"six does not win", renju.Standard, "a1 b1 c1 e1 f1", "o12 o13 o14 o15", "o11"},
		{"White's six must be blocked", renju.Renju, "h8 i8 j8", "a1 b1 c1 e1 f1", "d1"},
		{"the only block is forbidden", renju.Renju, "f8 g8 h6 h7", "i9 j10 k11 g7", ""},
		{"the only block is a double three", renju.Korean, "f8 g8 h6 h7", "i9 j10 k11 g7", ""},
	} {
		for name, newBot := range lessonBots {
			for _, ctx := range []context.Context{t.Context(), cancelled} {
				v := renju.View{Rules: c.rules, Board: board(c.black, c.white), Turn: grid.Black}
				p, err := newBot(seeded(1))(ctx, v)
				if err != nil || !v.Allows(p) || (c.want != "" && p != at(c.want)) {
					t.Errorf("%s, %s: played %v, error %v", name, c.why, p, err)
				}
				if !cmp.Equal(v.Board, board(c.black, c.white)) {
					t.Errorf("%s, %s: the board has changed", name, c.why)
				}
			}
		}
	}
}

func TestBotsWithNoLegalPoint(t *testing.T) {
	for name, newBot := range lessonBots {
		v := renju.View{Rules: renju.Renju, Board: grid.MustParse(onlySix), Turn: grid.Black}
		if p, err := newBot(seeded(1))(t.Context(), v); !errors.Is(err, threats.ErrNoMove) {
			t.Errorf("%s played %v, error %v", name, p, err)
		}
	}
}

func TestBotsPlayLegallyUnderEveryRuleSet(t *testing.T) {
	for seed, rules := range renju.All() {
		for _, size := range []int{5, 7, 10} {
			if rules.CheckSize(size) == nil {
				r := seeded(seed)
				finish(t, newGame(t, rules, size), search.Searcher(2, r), search.Easy(r))
				finish(t, newGame(t, rules, size), search.Easy(r), search.Searcher(2, r))
			}
		}
	}
}

func TestBotsVaryWithTheSeedAlone(t *testing.T) {
	for name, newBot := range lessonBots {
		v := renju.View{Board: board("h8", ""), Turn: grid.White}
		replies := map[grid.Point]bool{}
		for seed := range 8 {
			p, _ := newBot(seeded(seed))(t.Context(), v)
			if again, _ := newBot(seeded(seed))(t.Context(), v); again != p {
				t.Errorf("%s, seed %d: played %v, then %v", name, seed, p, again)
			}
			replies[p] = true
		}
		if len(replies) < 3 {
			t.Errorf("%s has only the replies %v", name, replies)
		}
	}
}

func TestMediumSeesFurther(t *testing.T) {
	for _, c := range []struct{ why, black, white, want string }{
		{"an open three is stopped", "a1 a15", "g8 h8 i8", "f8 j8"},
		{"a split three is stopped", "a1 a15", "f8 g8 i8", "e8 h8 j8"},
		{"a four and a three win", "e8 f8 g8 h6 h7", "d8 a1 a15 o1 o15", "h8"},
	} {
		p, _ := search.Medium(seeded(1))(t.Context(), renju.View{Board: board(c.black, c.white), Turn: grid.Black})
		if !slices.ContainsFunc(strings.Fields(c.want), func(name string) bool { return at(name) == p }) {
			t.Errorf("%s: played %v, want one of %s", c.why, p, c.want)
		}
	}
}

// BenchmarkMediumAgainstEasy plays b.N games: each random opening of three
// stones twice, with the colours swapped.
func BenchmarkMediumAgainstEasy(b *testing.B) {
	points := 0.0
	for round := range b.N {
		r := seeded(round / 2)
		g := newGame(b, renju.Freestyle, 15)
		for len(g.Moves()) < 3 {
			_, _ = g.Play(grid.Point{Row: 5 + r.IntN(5), Col: 5 + r.IntN(5)}) // A taken point is drawn again.
		}
		bots, side := []search.Bot{search.Within(200*time.Millisecond, search.Medium(r)), search.Easy(r)}, g.Turn()
		if round%2 == 1 {
			slices.Reverse(bots)
			side = side.Other()
		}
		finish(b, g, bots...)
		winner, _ := g.Winner()
		points += map[grid.Stone]float64{side: 1, grid.Empty: 0.5}[winner]
	}
	b.ReportMetric(100*points/float64(b.N), "score-%")
}
