// Task 3: ratings get lost when the workers take turns. That is a data race, as when they all append to one slice.
package workers

import (
	"sync"

	flowers "hanpan/solutions/34-flowers"
)

func RateAll(hands []flowers.Set, workers int, rate func(flowers.Set) int) []int {
	jobs := make(chan flowers.Set)
	go Send(hands, jobs)
	var ratings []int
	var wg sync.WaitGroup
	for range workers {
		wg.Go(func() {
			for hand := range jobs {
				rating := rate(hand)
				ratings = append(ratings, rating)
			}
		})
	}
	wg.Wait()
	return ratings
}
