// Task 4: only one job is done at a time. That happens with one goroutine or none, with a
// wait inside the loop that starts them, and also if a lock is held while work runs.
package rollout

func Gather[T any](jobs <-chan int, workers int, work func(job int) T) []T {
	var all []T
	for job := range jobs {
		all = append(all, work(job))
	}
	return all
}
