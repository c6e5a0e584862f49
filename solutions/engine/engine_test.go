package engine_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	"hanpan/solutions/engine"
)

func newEngine(nodes int) *engine.Engine {
	return engine.New(rand.New(rand.NewPCG(1, 0)), engine.Options{Nodes: nodes})
}

func Example() {
	board := grid.MustParse(`
		.........
		.........
		.....B...
		.....B...
		.WBBB....
		.........
		..W...W..
		....W....
		.W.......`)
	e := engine.New(rand.New(rand.NewPCG(1, 0)), engine.Options{Nodes: 10_000})
	result, err := e.Think(context.Background(), renju.View{Board: board, Turn: grid.Black})
	fmt.Println(result.Point, result.WinsIn, err)
	// Output: [4, 5] 5 <nil>
}

// opening is level, and has no forcing move yet.
func opening(rules renju.Rules) renju.View {
	v := renju.View{Rules: rules, Board: grid.New(15), Turn: grid.Black}
	v.Board[7][7], v.Board[9][6], v.Board[4][8] = grid.Black, grid.Black, grid.Black
	v.Board[6][8], v.Board[8][8], v.Board[7][5] = grid.White, grid.White, grid.White
	return v
}

func TestANodeBoundIsKeptAndRepeats(t *testing.T) {
	const nodes = 3000
	play := func() (results []engine.Result) {
		e, game := newEngine(nodes), opening(renju.Renju).Game()
		for range 10 {
			result, err := e.Think(t.Context(), game.View())
			if err == nil {
				_, err = game.Play(result.Point)
			}
			if err != nil || result.Nodes > nodes {
				t.Fatalf("got %+v, %v; want a legal move within %d nodes", result, err, nodes)
			}
			results = append(results, result)
		}
		return results
	}
	if first, second := play(), play(); !slices.Equal(first, second) {
		t.Errorf("one seed gave two games:\n%v\n%v", first, second)
	}
}

func TestADoneContextEndsASearchWithoutBounds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	result, err := newEngine(0).Think(ctx, opening(renju.Freestyle))
	if err != nil || result.Nodes > 1000 {
		t.Errorf("got %+v, %v; want a move after a few nodes", result, err)
	}
}

func TestWhiteWinsOnAForbiddenPoint(t *testing.T) {
	// White's four can be blocked only where Black
	// would make six.
	v := renju.View{Rules: renju.Renju, Turn: grid.White, Board: grid.MustParse(`
		.........
		....W....
		....B....
		....B....
		....B....
		WWW......
		....B....
		....B....
		.........`)}
	result, err := newEngine(5000).Think(t.Context(), v)
	if want := (grid.Point{Row: 5, Col: 3}); err != nil || result.Point != want || result.WinsIn != 3 || result.Chance < 0.99 {
		t.Errorf("got %+v, %v; want a win in 3 plies from %v", result, err, want)
	}
}

func TestABoardOfTheWrongSizeIsRefused(t *testing.T) {
	for _, size := range []int{0, 4, 21} {
		if _, err := newEngine(10).Move(t.Context(), renju.View{Board: grid.New(size), Turn: grid.Black}); err == nil {
			t.Errorf("size %d was accepted", size)
		}
	}
}

func BenchmarkThink(b *testing.B) {
	for _, rules := range []renju.Rules{renju.Freestyle, renju.Standard, renju.Korean, renju.Renju} {
		b.Run(rules.String(), func(b *testing.B) {
			nodes := 0
			for b.Loop() {
				result, err := newEngine(200_000).Think(b.Context(), opening(rules))
				if err != nil {
					b.Fatal(err)
				}
				nodes += result.Nodes
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}
