// Task 4: results get lost when the workers take turns. That is a data race: it happens
// if they change one slice or counter with no lock, so that one overwrites another's
// change.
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
