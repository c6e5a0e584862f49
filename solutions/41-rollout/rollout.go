// Package rollout is a matgo bot that tries each move in many imagined rounds.
package rollout

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
)

// Guess returns a round that fits the view, with the unseen cards placed at
// random in the opponent's hand and the pile.
func Guess(v matgo.View, r *rand.Rand) matgo.Game {
	unseen := slices.Collect(v.Unseen.All())
	r.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })

	other := v.Seat.Other()
	g := matgo.Game{Public: v.Public, Pile: unseen[:v.Pile]}
	g.Hands[v.Seat] = v.Hand
	g.Hands[other] = v.Players[other].Shown | flowers.SetOf(unseen[v.Pile:]...)
	return g
}

// Playout makes the first move, lets the greedy bot finish the round for both
// seats, and returns the gain of the seat that made the first move.
func Playout(g matgo.Game, first matgo.Move) int {
	seat := g.Turn
	mustPlay(&g, first)
	for g.Phase != matgo.Over {
		mustPlay(&g, matgo.Greedy(g.View(g.Turn)))
	}
	return g.Gain(seat)
}

// Feed sends the numbers from 0 to count-1 in order, and closes the channel.
// It gives up as soon as ctx is cancelled, and closes the channel then too.
func Feed(ctx context.Context, count int, jobs chan<- int) {
	defer close(jobs)
	for job := range count {
		select {
		case jobs <- job:
		case <-ctx.Done():
			return
		}
	}
}

// Gather calls work for every job on the channel, on the given number of
// goroutines, and returns the results in any order.
func Gather[T any](jobs <-chan int, workers int, work func(job int) T) []T {
	results := make(chan T)
	var wg sync.WaitGroup
	for range workers {
		wg.Go(func() {
			for job := range jobs {
				results <- work(job)
			}
		})
	}
	go func() {
		wg.Wait()
		close(results)
	}()

	var all []T
	for result := range results {
		all = append(all, result)
	}
	return all
}
