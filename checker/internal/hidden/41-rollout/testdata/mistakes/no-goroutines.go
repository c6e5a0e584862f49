// Task 4: the jobs are done one after another. Start a goroutine for each
// worker, and hold no lock while work runs.
package rollout

func Gather[T any](jobs <-chan int, workers int, work func(job int) T) []T {
	var all []T
	for job := range jobs {
		all = append(all, work(job))
	}
	return all
}
