package matgo

import (
	"math"
	"math/rand/v2"
	"testing"

	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

// duel plays each deal twice, with the bots changing seats. It returns the
// first bot's mean gain a game, and the standard error of that mean.
func duel(tb testing.TB, bot, rival matgo.Bot, deals int) (mean, stderr float64) {
	tb.Helper()
	var sum, squares float64
	for deal := range uint64(deals) {
		pair := 0.0
		for seat := range dealing.Seat(2) {
			m := matgo.NewMatch(dealing.Classic, seeded(deal))
			var bots [2]matgo.Bot
			bots[seat], bots[seat.Other()] = bot, rival
			for m.Rounds == 0 {
				if err := playRound(m, bots); err != nil {
					tb.Fatal(err)
				}
			}
			pair += float64(m.Balance[seat]) / 2
		}
		sum += pair
		squares += pair * pair
	}
	n := float64(deals)
	mean = sum / n
	return mean, math.Sqrt((squares - n*mean*mean) / (n - 1) / n)
}

func randomBot() matgo.Bot { return matgo.Random(rand.New(rand.NewPCG(1, 1))) }

func TestGreedyBeatsRandomPlay(t *testing.T) {
	if mean, stderr := duel(t, matgo.Greedy, randomBot(), 1000); mean <= 3*stderr {
		t.Errorf("the greedy bot gains %.2f ± %.2f a game", mean, stderr)
	}
}

func TestADuelFavoursNoSeat(t *testing.T) {
	if mean, stderr := duel(t, matgo.Greedy, matgo.Greedy, 50); mean != 0 || stderr != 0 {
		t.Errorf("a bot gains %.2f ± %.2f a game from itself", mean, stderr)
	}
}

// go test ./internal/games/matgo -run '^$' -bench Strength -benchtime 1x -timeout 1h
func BenchmarkStrength(b *testing.B) {
	for _, c := range []struct {
		name       string
		bot, rival matgo.Bot
	}{
		{"greedy-random", matgo.Greedy, randomBot()},
		{"quick-greedy", untimed(b.Context(), simGuesses, 1), matgo.Greedy},
		{"hard-greedy", untimed(b.Context(), rollout.Guesses, 1), matgo.Greedy},
	} {
		b.Run(c.name, func(b *testing.B) {
			var mean, stderr float64
			for b.Loop() {
				mean, stderr = duel(b, c.bot, c.rival, 1000)
			}
			b.ReportMetric(mean, "points/game")
			b.ReportMetric(stderr, "stderr")
			if mean <= 3*stderr {
				b.Errorf("a gain of %.2f ± %.2f is within three standard errors of nothing", mean, stderr)
			}
		})
	}
}

// BenchmarkRollout times a guess and a whole round from its first move, on one core.
func BenchmarkRollout(b *testing.B) {
	r := seeded(1)
	var views []matgo.View
	for len(views) < 100 {
		if g := matgo.Start(dealing.New(dealing.Classic, 0, dealing.Shuffled(r)), 1); g.Phase == matgo.Playing {
			views = append(views, g.View(0))
		}
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		v := views[i%len(views)]
		rollout.Playout(rollout.Guess(v, r), matgo.Greedy(v))
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}
