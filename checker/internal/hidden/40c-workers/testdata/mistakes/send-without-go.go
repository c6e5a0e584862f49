// Task 3: no hand ever reaches a worker, as when Send is called without go before any worker has started.
package workers

import flowers "hanpan/solutions/34-flowers"

func RateAll(hands []flowers.Set, workers int, rate func(flowers.Set) int) []int {
	jobs, results := make(chan flowers.Set), make(chan int)
	Send(hands, jobs)
	for range workers {
		go Work(jobs, results, rate)
	}
	var ratings []int
	for range hands {
		ratings = append(ratings, <-results)
	}
	return ratings
}
