// Package workers rates many matgo hands at once, on a pool of goroutines.
package workers

import (
	"sync"

	flowers "hanpan/solutions/34-flowers"
)

// Send sends the hands in order, and then closes the channel.
func Send(hands []flowers.Set, jobs chan<- flowers.Set) {
	for _, hand := range hands {
		jobs <- hand
	}
	close(jobs)
}

// Work sends a rating for each hand that it receives, until jobs is closed.
// It leaves results open, since other workers may share it.
func Work(jobs <-chan flowers.Set, results chan<- int, rate func(flowers.Set) int) {
	for hand := range jobs {
		results <- rate(hand)
	}
}

// RateAll returns a rating for each hand, in any order. It shares the hands
// among the given number of goroutines, which is at least 1.
func RateAll(hands []flowers.Set, workers int, rate func(flowers.Set) int) []int {
	jobs, results := make(chan flowers.Set), make(chan int)
	go Send(hands, jobs)

	var wg sync.WaitGroup
	for range workers {
		wg.Go(func() { Work(jobs, results, rate) })
	}
	go func() {
		wg.Wait()
		close(results)
	}()

	var ratings []int
	for rating := range results {
		ratings = append(ratings, rating)
	}
	return ratings
}
