// Package rollout is a matgo bot that tries each move in many imagined rounds.
package rollout

import (
	"context"
	"math/rand/v2"

	matgo "hanpan/lessons/40-matgo"
)

// Guess returns a round that fits the view, with the unseen cards placed at
// random in the opponent's hand and the pile.
func Guess(v matgo.View, r *rand.Rand) matgo.Game {
	// TODO(task 1): shuffle the unseen cards, and share them out. For
	// flowers.SetOf, import flowers "hanpan/lessons/34-flowers".
	return matgo.Game{}
}

// Playout makes the first move, lets the greedy bot finish the round for both
// seats, and returns the gain of the seat that made the first move.
func Playout(g matgo.Game, first matgo.Move) int {
	// TODO(task 2): play the round to its end.
	return 0
}

// Feed sends the numbers from 0 to count-1 in order, and closes the channel.
// It gives up as soon as ctx is cancelled, and closes the channel then too.
func Feed(ctx context.Context, count int, jobs chan<- int) {
	defer close(jobs)
	// TODO(task 3): send the numbers, unless ctx is cancelled first.
}

// Gather calls work for every job on the channel, on the given number of
// goroutines, and returns the results in any order.
func Gather[T any](jobs <-chan int, workers int, work func(job int) T) []T {
	// TODO(task 4): start the workers, and collect what they send.
	return nil
}
