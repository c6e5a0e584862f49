package seotda

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	ranks "hanpan/solutions/21-ranks"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
)

// batch is how many hands are played between two reports of progress.
const batch = 2000

// Totals is the outcome of many hands.
type Totals struct {
	Rounds int   `json:"rounds"`
	Wins   []int `json:"wins"`
	// Draws is 0 under the full rules, where a tie is played out.
	Draws int `json:"draws"`
	// Chips is what each seat gained in all. The simple rules have none.
	Chips []int `json:"chips,omitempty"`
	// Ties and Replays count the showdowns that led to new cards.
	Ties    int `json:"ties,omitempty"`
	Replays int `json:"replays,omitempty"`

	// squares sums the square of each hand's gain, by seat.
	squares []int64
}

// Sim lets the lesson's bot play every seat.
func (Referee) Sim(ctx context.Context, s games.Setup, rounds int, progress func(done int)) (games.Report, error) {
	if s.Rules == Simple {
		return simSimple(ctx, s, rounds, progress)
	}
	if s.Level == games.Human {
		return nil, lang.Error("a simulation has no seat for a person. Leave out --level")
	}
	return PlayHands(ctx, s.Seed, slices.Repeat([]equity.Bot{equity.Choose}, s.Seats), rounds, progress)
}

func simSimple(ctx context.Context, s games.Setup, rounds int, progress func(done int)) (Totals, error) {
	g := ranks.NewGame(s.Rand())
	for done := 1; done <= rounds; done++ {
		for _, m := range []ranks.Move{ranks.Deal, ranks.Show} {
			if _, err := g.Play(m); err != nil {
				return Totals{}, err
			}
		}
		if done%batch == 0 || done == rounds {
			if err := ctx.Err(); err != nil {
				return Totals{}, err
			}
			progress(done)
		}
	}
	tally := g.View().Tally
	return Totals{Rounds: rounds, Wins: []int{tally.Wins, tally.Losses}, Draws: tally.Draws}, nil
}

// PlayHands plays hands among one bot for each seat, on all cores. Every hand
// starts from full stacks and the lead goes round, so no seat is favoured and
// the result depends on the seed alone.
func PlayHands(ctx context.Context, seed uint64, bots []equity.Bot, hands int, progress func(done int)) (Totals, error) {
	if hands > seotda.MaxHand {
		return Totals{}, lang.Error("{hands} hands are too many; ask for at most {maxHand}", hands, seotda.MaxHand)
	}
	fresh, err := seotda.NewGame(seed, len(bots))
	if err != nil {
		return Totals{}, Reword(err)
	}
	var mu sync.Mutex
	total := newTotals(len(bots))
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for from := 0; from < hands && running.Err() == nil; from += batch {
		group.Go(func() error {
			part, start := newTotals(len(bots)), fresh.Saved()
			for n := from; n < min(from+batch, hands); n++ {
				start.Hand, start.Leader = n+1, n%len(bots)
				if err := part.playHand(start, bots); err != nil {
					return err
				}
			}
			mu.Lock()
			defer mu.Unlock()
			total.add(part)
			progress(total.Rounds)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return Totals{}, err
	}
	return total, ctx.Err()
}

func newTotals(seats int) Totals {
	return Totals{Wins: make([]int, seats), Chips: make([]int, seats), squares: make([]int64, seats)}
}

func (t *Totals) playHand(start seotda.Saved, bots []equity.Bot) error {
	g, err := seotda.Resume(start)
	if err != nil {
		return err
	}
	for won := false; !won; {
		events, err := g.Play(g.Ask(bots[g.Turn()]))
		if err != nil {
			return lang.Error("hand {hand}, seat {turn}: {err:w}", start.Hand, g.Turn()+1, err)
		}
		for _, e := range events {
			switch e.Kind {
			case seotda.Tied:
				t.Ties++
			case seotda.Replayed:
				t.Replays++
			case seotda.Won:
				t.Wins[e.Seat]++
				won = true
			}
		}
	}
	t.Rounds++
	for seat, chips := range g.Saved().Chips {
		gain := chips - start.Chips[seat]
		t.Chips[seat] += gain
		t.squares[seat] += int64(gain) * int64(gain)
	}
	return nil
}

func (t *Totals) add(part Totals) {
	t.Rounds += part.Rounds
	t.Ties += part.Ties
	t.Replays += part.Replays
	for seat := range t.Wins {
		t.Wins[seat] += part.Wins[seat]
		t.Chips[seat] += part.Chips[seat]
		t.squares[seat] += part.squares[seat]
	}
}

// Gain returns a seat's mean gain in chips a hand, and its standard error.
func (t Totals) Gain(seat int) (mean, stderr float64) {
	n := float64(t.Rounds)
	mean = float64(t.Chips[seat]) / n
	return mean, math.Sqrt((float64(t.squares[seat])/n - mean*mean) / n)
}

// Words implements games.Report.
func (t Totals) Words() string {
	var text strings.Builder
	share := func(n int) float64 { return 100 * float64(n) / float64(t.Rounds) }
	fmt.Fprint(&text, lang.Text("Hands played: {rounds}\n\n", t.Rounds))
	if t.Chips == nil {
		for i, n := range []int{t.Wins[0], t.Wins[1], t.Draws} {
			fmt.Fprintln(&text, lang.Text("{name:-13s} {hands:10d}  {share:5.1f}%", []lang.Message{"Player wins", "Computer wins", "Draws"}[i], n, share(n)))
		}
		return text.String()
	}
	fmt.Fprintln(&text, lang.Text("Seat       Wins   Share  Chips a hand (standard error)"))
	for seat, wins := range t.Wins {
		mean, stderr := t.Gain(seat)
		fmt.Fprintf(&text, "%-4d %10d  %5.1f%%  %+.1f (%.1f)\n", seat+1, wins, share(wins), mean, stderr)
	}
	fmt.Fprint(&text, lang.Text("\nPlayed again after a tie: {ties}. After a gusa: {replays}.\n", t.Ties, t.Replays))
	fmt.Fprintln(&text, lang.Text("The same bot plays every seat, and each hand starts from full stacks."))
	return text.String()
}
