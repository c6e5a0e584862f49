// Package workers rates many matgo hands at once, on a pool of goroutines.
package workers

import (
	"sync"

	flowers "hanpan/lessons/34-flowers"
)

// Send sends the hands in order, and then closes the channel.
func Send(hands []flowers.Set, jobs chan<- flowers.Set) {
	// TODO(task 1): send each hand before the channel is closed.
	close(jobs)
}

// Work sends a rating for each hand that it receives, until jobs is closed.
// It leaves results open, since other workers may share it.
func Work(jobs <-chan flowers.Set, results chan<- int, rate func(flowers.Set) int) {
	// TODO(task 2): receive each hand, and send its rating.
}

// RateAll returns a rating for each hand, in any order. It shares the hands
// among the given number of goroutines, which is at least 1.
func RateAll(hands []flowers.Set, workers int, rate func(flowers.Set) int) []int {
	// TODO(task 3): this has a data race, and ignores workers. See the race
	// with go test -race, and then write a pool in its place.
	var ratings []int
	var wg sync.WaitGroup
	for _, hand := range hands {
		wg.Go(func() {
			rating := rate(hand)
			ratings = append(ratings, rating)
		})
	}
	wg.Wait()
	return ratings
}
