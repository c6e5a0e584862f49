// Task 2: the worker receives only once. A range goes on until jobs is closed.
package workers

import flowers "hanpan/solutions/34-flowers"

func Work(jobs <-chan flowers.Set, results chan<- int, rate func(flowers.Set) int) {
	results <- rate(<-jobs)
}
