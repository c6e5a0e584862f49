package blackjack

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"hanpan/internal/games"
	shoe "hanpan/solutions/15-shoe"
	casino "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
	edge "hanpan/solutions/19-edge"
)

func simulate(t *testing.T, s games.Setup, rounds int) Simulation {
	t.Helper()
	done := 0
	report, err := Referee{}.Sim(t.Context(), s, rounds, func(n int) { done = n })
	if err != nil || done != rounds {
		t.Fatalf("got %v after %d of %d rounds", err, done, rounds)
	}
	return report.(Simulation)
}

func TestSimIgnoresTheNumberOfWorkers(t *testing.T) {
	table, _ := simTable(setup("casino"))
	run := func(seed uint64, workers int) edge.Tally {
		tally, err := edge.Simulate(t.Context(), edge.Plan{Seed: seed, Rounds: 110_001, Workers: workers}, table)
		if err != nil || tally.Rounds != 110_001 {
			t.Fatalf("got %+v, %v", tally, err)
		}
		return tally
	}
	want := run(1, 1)
	for _, workers := range []int{2, 3, 16} {
		if got := run(1, workers); got != want {
			t.Errorf("%d workers: got %+v, want %+v", workers, got, want)
		}
	}
	if run(2, 1) == want {
		t.Error("two seeds gave the same tally")
	}
}

// TestHouseEdge is coarse: a million rounds show only a large fault.
func TestHouseEdge(t *testing.T) {
	for _, c := range []struct {
		setup           games.Setup
		edge, deviation float64
	}{
		{games.Setup{}, 0.43, 1.154},
		{games.Setup{H17: true}, 0.64, 1.160},
		{games.Setup{Surrender: true, FreshShoe: true}, 0.33, 1.141},
		{games.Setup{SixFive: true, FreshShoe: true}, 1.76, 0},
	} {
		c.setup.Decks, c.setup.Seed = 6, 1
		got := simulate(t, c.setup, 1_000_000)
		if math.Abs(got.Edge-c.edge) > 3*got.StdErr || math.Abs(got.StdErr-0.115) > 0.003 ||
			c.deviation > 0 && math.Abs(got.Deviation-c.deviation) > 0.005 {
			t.Errorf("%+v: got %+v, want an edge of %v and a deviation of %v", c.setup, got, c.edge, c.deviation)
		}
	}
}

func TestSmartComputerDoesBetter(t *testing.T) {
	s := setup("duel")
	plain := simulate(t, s, 40_000)
	s.Level = games.Hard
	smart := simulate(t, s, 40_000)
	// Two sides that stand on 17 play the same game, so neither has an edge.
	if math.Abs(plain.Edge) > 3*plain.StdErr || smart.Edge < plain.Edge+10*plain.StdErr {
		t.Errorf("the plain computer gains %.2f%% and the smart one %.2f%%", plain.Edge, smart.Edge)
	}
}

func TestSimStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := (Referee{}).Sim(ctx, setup("simple"), 1e9, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkRound plays basic strategy on one core. The baseline drives the
// same game as a screen does, through View, Deal and Play.
func BenchmarkRound(b *testing.B) {
	chart := strategy.Basic(false)
	auto := func(g *casino.Game) error {
		_, err := g.AutoPlay(chip, chart)
		return err
	}
	byViews := func(g *casino.Game) error {
		_, err := g.Deal(chip)
		for v := g.View(); err == nil && v.Phase != casino.Betting; v = g.View() {
			move := casino.Decline
			if v.Phase == casino.Playing {
				move = chart.Decide(v.Turn)
			}
			_, err = g.Play(move)
		}
		return err
	}
	for _, c := range []struct {
		name  string
		rules casino.Rules
		round func(*casino.Game) error
	}{{"sim", casino.Rules{}, auto}, {"fresh-shoe", casino.Rules{FreshShoe: true}, auto}, {"baseline-views", casino.Rules{}, byViews}} {
		b.Run(c.name, func(b *testing.B) {
			g := casino.New(c.rules, shoe.New(casino.Decks, rand.New(rand.NewPCG(1, 2))), 1e12*chip)
			b.ReportAllocs()
			for b.Loop() {
				if err := c.round(g); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
		})
	}
}
