// A second right answer: drawing cards one by one, and a mutex in place of a
// results channel.
package rollout

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	matgo "hanpan/solutions/40-matgo"
)

func Guess(v matgo.View, r *rand.Rand) matgo.Game {
	cards := slices.Collect(v.Unseen.All())
	g := matgo.Game{Public: v.Public}
	g.Hands[v.Seat], g.Hands[1-v.Seat] = v.Hand, v.Players[1-v.Seat].Shown
	for len(cards) > 0 {
		i := r.IntN(len(cards))
		if g.Hands[1-v.Seat].Len() < v.OtherHand {
			g.Hands[1-v.Seat] = g.Hands[1-v.Seat].With(cards[i])
		} else {
			g.Pile = append(g.Pile, cards[i])
		}
		cards = slices.Delete(cards, i, i+1)
	}
	return g
}

func Playout(g matgo.Game, first matgo.Move) int {
	opponent := g.Turn.Other()
	for move := first; ; move = matgo.Greedy(g.View(g.Turn)) {
		if mustPlay(&g, move); len(g.Legal()) == 0 {
			return -g.Gain(opponent)
		}
	}
}

func Feed(ctx context.Context, count int, jobs chan<- int) {
	for job := 0; job < count && ctx.Err() == nil; job++ {
		select {
		case <-ctx.Done():
		case jobs <- job:
		}
	}
	close(jobs)
}

func Gather[T any](jobs <-chan int, workers int, work func(job int) T) (all []T) {
	var lock sync.Mutex
	done := make(chan bool)
	for range workers {
		go func() {
			for job := range jobs {
				result := work(job)
				lock.Lock()
				all = append(all, result)
				lock.Unlock()
			}
			done <- true
		}()
	}
	for range workers {
		<-done
	}
	return all
}
