// Given: the bot, made out of Guess, Playout, Feed and Gather.

package rollout

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	matgo "hanpan/solutions/40-matgo"
)

// The effort of the bot that people play against.
const (
	Guesses  = 200
	Deadline = 2 * time.Second
)

// Choose returns the move that does best over the given number of guesses,
// using every core. The same view and seed give the same move, unless ctx
// ends first: then the guesses that were finished decide.
func Choose(ctx context.Context, v matgo.View, guesses int, seed uint64) matgo.Move {
	moves := v.Legal()
	if len(moves) == 1 {
		return moves[0]
	}

	seed ^= uint64(v.Unseen) // each position gets guesses of its own
	jobs := make(chan int)
	go Feed(ctx, guesses, jobs)
	trials := Gather(jobs, runtime.GOMAXPROCS(0), func(job int) []int {
		// Every move meets the same guess, so that luck cancels out.
		g := Guess(v, rand.New(rand.NewPCG(seed, uint64(job))))
		gains := make([]int, len(moves))
		for i, m := range moves {
			gains[i] = Playout(g, m)
		}
		return gains
	})
	return moves[best(trials, len(moves), slices.Index(moves, matgo.Greedy(v)))]
}

// best returns the move that beats the usual one most clearly in the trials,
// or else the usual one. Payouts double and double again, so one lucky guess
// can outweigh all the rest: a lead counts only as far as it exceeds its noise.
func best(trials [][]int, moves, usual int) int {
	chosen, most := usual, 0.0
	for move := range moves {
		var lead, squares float64
		for _, gains := range trials {
			difference := float64(gains[move] - gains[usual])
			lead += difference
			squares += difference * difference
		}
		if margin := lead - math.Sqrt(squares); margin > most {
			chosen, most = move, margin
		}
	}
	return chosen
}

// Bot returns a bot that calls [Choose], with [Deadline] for each move.
func Bot(ctx context.Context, guesses int, seed uint64) matgo.Bot {
	return func(v matgo.View) matgo.Move {
		ctx, cancel := context.WithTimeout(ctx, Deadline)
		defer cancel()
		return Choose(ctx, v, guesses, seed)
	}
}

// mustPlay makes a move that is known to be legal.
func mustPlay(g *matgo.Game, m matgo.Move) {
	if _, err := g.Play(m); err != nil {
		panic(err)
	}
}
