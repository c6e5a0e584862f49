// Task 4: the results wait in a buffer until the workers have finished, and with enough
// jobs it fills up. Wait and close in one more goroutine.
package rollout

import "sync"

func Gather[T any](jobs <-chan int, workers int, work func(job int) T) []T {
	results := make(chan T, 100)
	var wg sync.WaitGroup
	for range workers {
		wg.Go(func() {
			for job := range jobs {
				results <- work(job)
			}
		})
	}
	wg.Wait()
	close(results)

	var all []T
	for result := range results {
		all = append(all, result)
	}
	return all
}
