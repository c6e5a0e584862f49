// Task 4: all the workers append to one slice, with no lock. That is a data race: two read
// the same slice, and the later one's result replaces the other's.
package rollout

import "sync"

func Gather[T any](jobs <-chan int, workers int, work func(job int) T) []T {
	var all []T
	var wg sync.WaitGroup
	for range workers {
		wg.Go(func() {
			for job := range jobs {
				result := work(job)
				all = append(all, result)
			}
		})
	}
	wg.Wait()
	return all
}
