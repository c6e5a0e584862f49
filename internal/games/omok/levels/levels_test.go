package levels

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanpan/internal/games"
	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
	search "hanpan/solutions/32-search"
)

var all = []string{games.Easy, games.Medium, games.Hard}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// repeatable returns a level with no clock, so that a busy machine changes nothing.
func repeatable(t *testing.T, level string, seed uint64, nodes int) search.Bot {
	t.Helper()
	bot, err := untimed(level, seeded(seed), nodes)
	if err != nil {
		t.Fatal(err)
	}
	return bot
}

func cancelled(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

// view puts the named stones of the side on turn and of the other on a board.
func view(t *testing.T, rules renju.Rules, turn grid.Stone, own, other string) renju.View {
	t.Helper()
	v := renju.View{Rules: rules, Board: grid.New(rules.Size()), Turn: turn}
	for stone, names := range map[grid.Stone]string{turn: own, turn.Other(): other} {
		for name := range strings.FieldsSeq(names) {
			p, err := omok.ParseName(name, rules.Size())
			if err == nil {
				err = v.Board.Place(p, stone)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	return v
}

// answers returns the name of each level's legal move, both with time to think
// and with none, by a description of who made it.
func answers(t *testing.T, v renju.View) map[string]string {
	t.Helper()
	names := map[string]string{}
	for _, level := range all {
		for when, ctx := range map[string]context.Context{"": t.Context(), ", cancelled": cancelled(t)} {
			who := fmt.Sprintf("%s as %v under %v%s", level, v.Turn, v.Rules, when)
			before := v.Board.String()
			p, err := repeatable(t, level, 1, 2000)(ctx, v)
			if err != nil || !v.Allows(p) || v.Board.String() != before {
				t.Fatalf("%s: got %v, %v; want a legal move, and the board as it was:\n%v", who, p, err, v.Board)
			}
			names[who] = omok.Name(p, len(v.Board))
		}
	}
	return names
}

func TestEveryLevelWinsAndBlocks(t *testing.T) {
	for _, c := range []struct{ why, own, other, want string }{
		{"a win in the corner", "a2 a3 a4 a5", "a6 e5 e6 f6", "a1"},
		{"a win comes before a block", "b2 c3 e5 f6", "j1 j2 j3 j4", "d4"},
		{"a block at the edge", "e5 f6 c8", "j1 j2 j3 j4", "j5"},
		{"a block comes before an open four", "e5 f5 g5", "a10 b9 d7 e6", "c8"},
	} {
		for _, rules := range renju.All() {
			for _, turn := range []grid.Stone{grid.Black, grid.White} {
				for who, got := range answers(t, view(t, rules, turn, c.own, c.other)) {
					if got != c.want {
						t.Errorf("%s: %s played %s, want %s", c.why, who, got, c.want)
					}
				}
			}
		}
	}
}

func TestNoLevelPlaysForSixWhenOnlyFiveWins(t *testing.T) {
	for _, rules := range []renju.Rules{renju.Standard, renju.Korean, renju.Renju} {
		for who, got := range answers(t, view(t, rules, grid.Black, "e8 f8 g8 i8 j8", "a1 a2 a3 a4")) {
			if got != "a5" {
				t.Errorf("%s played %s, want the block on a5", who, got)
			}
		}
	}
}

func TestEveryLevelMovesWhenItsOnlyBlockIsForbidden(t *testing.T) {
	for _, v := range []renju.View{
		view(t, renju.Renju, grid.Black, "f8 g8 h6 h7 m13", "i9 j10 k11 l12"),
		view(t, renju.Renju, grid.Black, "e8 f8 g8 i8 j8 m13", "i9 j10 k11 l12"),
		view(t, renju.Korean, grid.White, "f8 g8 h6 h7 m13", "i9 j10 k11 l12"),
	} {
		for who, got := range answers(t, v) {
			if got == "h8" {
				t.Errorf("%s played the forbidden h8", who)
			}
		}
	}
}

func TestEveryLevelSaysWhenThereIsNoMove(t *testing.T) {
	for _, v := range []renju.View{
		{Turn: grid.White, Board: grid.MustParse("BBWWB\nWWBBW\nBBWWB\nWWBBW\nBBWWB")},
		// The last point would make six.
		{Rules: renju.Renju, Turn: grid.Black, Board: grid.MustParse("BBB.BB\nWWBBWW\nBBWWBB\nWWBBWW\nBBWWBB\nWWBBWW")},
	} {
		for _, level := range all {
			if p, err := repeatable(t, level, 1, 100)(t.Context(), v); !errors.Is(err, threats.ErrNoMove) {
				t.Errorf("%s: got %v, %v, want ErrNoMove on\n%v", level, p, err, v.Board)
			}
		}
	}
}

// finish lets two bots play on, the first one first, for at most some plies.
func finish(ctx context.Context, game *renju.Game, bots [2]search.Bot, plies int) error {
	for ply := 0; ply < plies && !game.Over(); ply++ {
		p, err := bots[ply%2](ctx, game.View())
		if err == nil {
			_, err = game.Play(p)
		}
		if err != nil {
			return fmt.Errorf("%v under %v: %w\n%v", game.Turn(), game.Rules(), err, game.Board())
		}
	}
	return nil
}

func TestWholeGamesAreLegal(t *testing.T) {
	for _, rules := range renju.All() {
		for _, size := range []int{5, 6, 10, 20} {
			if rules.CheckSize(size) != nil {
				continue
			}
			for i, level := range all {
				if level == games.Medium && size > 6 {
					continue // slow without its clock
				}
				game, _ := renju.NewGame(rules, size)
				bots := [2]search.Bot{repeatable(t, games.Hard, uint64(size), 300), repeatable(t, level, 2, 300)}
				if (i+size)%2 == 1 {
					slices.Reverse(bots[:])
				}
				if err := finish(t.Context(), game, bots, size*size); err != nil {
					t.Errorf("hard against %s: %v", level, err)
				}
			}
		}
	}
}

func TestEveryLevelVariesWithTheSeed(t *testing.T) {
	for _, level := range all {
		seen := map[string]bool{}
		for seed := range uint64(8) {
			game, _ := renju.NewGame(renju.Freestyle, 0)
			bot := repeatable(t, level, seed, 2000)
			if err := finish(t.Context(), game, [2]search.Bot{bot, bot}, 10); err != nil {
				t.Fatal(err)
			}
			seen[game.Board().String()] = true
		}
		if len(seen) < 5 {
			t.Errorf("%s played %d openings from 8 seeds", level, len(seen))
		}
	}
}

func TestNewKnowsTheLevelsOnOffer(t *testing.T) {
	v := view(t, renju.Freestyle, grid.White, "", "h8")
	for _, level := range []string{games.Easy, games.Medium, games.Hard, games.Human} {
		bot, err := New(level, seeded(1))
		if (err != nil) != (level == games.Human) {
			t.Fatalf("New(%q): %v", level, err)
		}
		if err != nil {
			continue
		}
		if p, err := bot(cancelled(t), v); err != nil || !v.Allows(p) {
			t.Errorf("%s played %v, %v", level, p, err)
		}
	}
}

func TestTheTableLeavesRoomForTheProgram(t *testing.T) {
	for _, limit := range []int64{1 << 20, 30 << 20, 70 << 20, 350 << 20, 1 << 62} {
		if got := int64(tableBytes(limit)); got <= 0 || got > limit/2 {
			t.Errorf("a limit of %d bytes gives a table of %d", limit, got)
		}
	}
}
