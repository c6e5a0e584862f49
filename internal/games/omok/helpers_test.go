package omok_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	grid "hanpan/solutions/26-grid"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// at returns the point of a name such as h8, on a board of 15.
func at(name string) grid.Point {
	p, err := game.ParseName(name, 15)
	if err != nil {
		panic(err)
	}
	return p
}

// board returns a board of 15 with the named stones.
func board(black, white string) grid.Board {
	b := grid.New(15)
	for s, names := range map[grid.Stone]string{grid.Black: black, grid.White: white} {
		for name := range strings.FieldsSeq(names) {
			b.Set(at(name), s)
		}
	}
	return b
}

// finish lets the bots play g to its end, the first of them to move.
func finish(tb testing.TB, g *renju.Game, bots ...search.Bot) {
	tb.Helper()
	for turn := 0; !g.Over(); turn++ {
		p, err := bots[turn%len(bots)](context.Background(), g.View())
		if err == nil {
			_, err = g.Play(p)
		}
		if err != nil {
			tb.Fatalf("%v to move under %v: %v\n%v", g.Turn(), g.Rules(), err, g.Board())
		}
	}
}

// randomBot plays any legal point.
func randomBot(r *rand.Rand) search.Bot {
	return func(_ context.Context, v renju.View) (grid.Point, error) {
		legal := v.Game().Legal()
		return legal[r.IntN(len(legal))], nil
	}
}

func newGame(tb testing.TB, rules renju.Rules, size int) *renju.Game {
	tb.Helper()
	g, err := renju.NewGame(rules, size)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}
