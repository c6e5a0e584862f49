// Given: the simulation, built from your four parts. You need not change it.

package edge

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"

	shoe "hanpan/solutions/15-shoe"
	payout "hanpan/solutions/16-payout"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

// batchSize is hundreds of shoes, so that starting each batch with a full
// one makes no difference that could be measured.
const batchSize = 20_000

// Table sets up a game that draws with r, and returns a function that plays
// one round of it for one chip, and gives the player's gain.
type Table func(r *rand.Rand) func() (payout.Money, error)

// Casino returns a blackjack table at which the player never runs out of
// chips. The player is asked from many goroutines at once.
func Casino(rules blackjack.Rules, decks int, player blackjack.Player) Table {
	return func(r *rand.Rand) func() (payout.Money, error) {
		g := blackjack.New(rules, shoe.New(decks, r), 1e12*payout.Chip)
		return func() (payout.Money, error) { return g.AutoPlay(payout.Chip, player) }
	}
}

// Plan says how much to simulate. The result does not depend on Workers.
type Plan struct {
	Seed            uint64
	Rounds, Workers int
	// Progress, if set, is told the number of rounds done so far.
	Progress func(done int)
}

// Simulate plays the plan at the table. It stops early if a round fails or
// ctx is cancelled, and then returns the cause.
func Simulate(ctx context.Context, plan Plan, table Table) (Tally, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var result Tally
	meter := Meter{Report: func(total Tally) {
		result = total
		if plan.Progress != nil {
			plan.Progress(total.Rounds)
		}
	}}
	Run(Split(plan.Rounds, batchSize), max(plan.Workers, 1), func(b Batch) {
		if ctx.Err() != nil {
			return
		}
		var tally Tally
		round := table(b.Rand(plan.Seed))
		for range b.Rounds {
			net, err := round()
			if err != nil {
				stop(err)
				return
			}
			tally = tally.Plus(Gain(net))
		}
		meter.Record(tally)
	})
	return result, context.Cause(ctx)
}

// Show measures the edge against basic strategy and against a player who
// copies the dealer, and writes both.
func Show(out io.Writer, seed uint64) error {
	plan := Plan{Seed: seed, Rounds: 5_000_000, Workers: runtime.NumCPU()}
	players := []struct {
		name   string
		player blackjack.Player
	}{
		{"Basic strategy", strategy.Basic(false)},
		{"Copying the dealer", strategy.Mimic{}},
	}
	for _, p := range players {
		tally, err := Simulate(context.Background(), plan, Casino(blackjack.Rules{}, blackjack.Decks, p.player))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s: %v chips after %d rounds, a house edge of %.2f%% +/- %.2f\n",
			p.name, tally.Net, tally.Rounds, tally.Edge(), 2*tally.StdErr())
	}
	return nil
}
