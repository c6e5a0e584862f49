package seotda_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"hanpan/internal/games"
	referee "hanpan/internal/games/seotda"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
)

func quiet(int) {}

// rivals lists the simple bots that the lesson's bot must beat.
var rivals = []struct {
	name string
	bot  equity.Bot
}{{"caller", equity.Caller}, {"random", equity.Random}, {"raiser", equity.Raiser}}

func against(rival equity.Bot, seats int) []equity.Bot {
	return append([]equity.Bot{equity.Choose}, slices.Repeat([]equity.Bot{rival}, seats-1)...)
}

func TestBotTakesChips(t *testing.T) {
	for _, rival := range rivals {
		for _, seats := range []int{2, 3, 5} {
			totals, err := referee.PlayHands(t.Context(), 1, against(rival.bot, seats), 4000, quiet)
			if err != nil {
				t.Fatal(err)
			}
			if mean, stderr := totals.Gain(0); mean < 3*stderr {
				t.Errorf("against %s at %d seats the bot gains %.1f ± %.1f a hand, want three standard errors above 0", rival.name, seats, mean, stderr)
			}
		}
	}
}

func TestBotBluffsSometimes(t *testing.T) {
	r, bluffs := rand.New(rand.NewPCG(1, 1)), 0
	for range 1000 {
		if equity.Choose(equity.View{Cards: hwatu.Cards("2Y 8Y"), Round: betting.NewRound(100, 5000, 5000)}, r).Raises() {
			bluffs++
		}
	}
	if bluffs < 50 || bluffs > 400 {
		t.Errorf("mangtong opened %d times in 1000, want 50 to 400", bluffs)
	}
}

func TestBotSeesOnlyItsOwnDealtCards(t *testing.T) {
	g := sit(t, 1, 1, three...)
	play(t, g, deal)
	before := g.View(1)
	g.Ask(func(v equity.View, _ *rand.Rand) betting.Action {
		if all := v.Cards[:cap(v.Cards)]; all[0] != before.Cards[0] || slices.ContainsFunc(all[1:], func(c hwatu.Card) bool { return c != hwatu.Card{} }) {
			t.Errorf("the bot can reach %v, want only its first card %v", all, before.Cards)
		}
		v.Round.Seats[1].Chips = 1_000_000
		return check
	})
	if got := g.View(1).Round.Seats[1].Chips; got != 9900 {
		t.Errorf("the bot changed its stack to %d", got)
	}
}

// chanceError returns how far Chance is from dealing it out, over every hand.
func chanceError(rivals, deals int) (mean, worst float64) {
	r := rand.New(rand.NewPCG(1, 2))
	for mine := range equity.Hands(hwatu.Deck()) {
		rest, share := hwatu.Without(mine[:]), 0.0
		for range deals {
			r.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
			hands := []showdown.Hand{mine}
			for i := range rivals {
				hands = append(hands, showdown.Hand(rest[2*i:]))
			}
			if v := showdown.Judge(hands); v.Result == showdown.Replay {
				share += 1 / float64(len(hands))
			} else if v.Winners[0] == 0 {
				share += 1 / float64(len(v.Winners))
			}
		}
		off := math.Abs(share/float64(deals) - equity.Chance(mine[:], rivals))
		mean, worst = mean+off/190, max(worst, off)
	}
	return mean, worst
}

func TestChanceIsCloseToDealingItOut(t *testing.T) {
	for _, rivals := range []int{1, 4} {
		if mean, _ := chanceError(rivals, 600); mean > 0.03 {
			t.Errorf("against %d rivals, Chance is off by %.3f on average", rivals, mean)
		}
	}
}

func TestSimIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var words []string
	for _, cores := range []int{1, 3} {
		runtime.GOMAXPROCS(cores)
		report, err := referee.Referee{}.Sim(t.Context(), games.Setup{Seed: 5, Seats: 3}, 4500, quiet)
		if err != nil {
			t.Fatal(err)
		}
		got := report.(referee.Totals)
		if got.Wins[0]+got.Wins[1]+got.Wins[2] != 4500 || got.Chips[0]+got.Chips[1]+got.Chips[2] != 0 {
			t.Errorf("%+v: want 4500 wins, and gains that add up to 0", got)
		}
		words = append(words, got.Words())
	}
	if words[0] != words[1] {
		t.Errorf("one core gives\n%s\nthree give\n%s", words[0], words[1])
	}
}

func TestSimStopsWhenCancelled(t *testing.T) {
	for _, rules := range []string{"full", "simple"} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := referee.Referee{}.Sim(ctx, games.Setup{Rules: rules, Seats: 2}, 500_000_000, func(int) { cancel() })
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: Sim = %v, want it cancelled", rules, err)
		}
		cancel()
	}
}

// BenchmarkStrength plays b.N hands: set them with -benchtime 200000x.
func BenchmarkStrength(b *testing.B) {
	for _, rival := range rivals {
		for name, seats := range map[string]int{"/2-seats": 2, "/5-seats": 5} {
			b.Run(rival.name+name, func(b *testing.B) {
				totals, err := referee.PlayHands(b.Context(), 1, against(rival.bot, seats), b.N, quiet)
				if err != nil {
					b.Fatal(err)
				}
				mean, stderr := totals.Gain(0)
				b.ReportMetric(mean, "chips/hand")
				b.ReportMetric(stderr, "stderr")
			})
		}
	}
}

// BenchmarkChanceError deals each hand b.N times against four rivals.
func BenchmarkChanceError(b *testing.B) {
	mean, worst := chanceError(4, b.N)
	b.ReportMetric(mean, "mean-error")
	b.ReportMetric(worst, "worst-error")
}
