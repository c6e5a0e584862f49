// Task 3: the workers wait for ever with their first ratings, as when wg.Wait() comes before the collector, and not in a goroutine of its own.
package workers

import (
	"sync"

	flowers "hanpan/solutions/34-flowers"
)

func RateAll(hands []flowers.Set, workers int, rate func(flowers.Set) int) []int {
	jobs, results := make(chan flowers.Set), make(chan int)
	go Send(hands, jobs)
	var wg sync.WaitGroup
	for range workers {
		wg.Go(func() { Work(jobs, results, rate) })
	}
	wg.Wait()
	close(results)
	var ratings []int
	for rating := range results {
		ratings = append(ratings, rating)
	}
	return ratings
}
