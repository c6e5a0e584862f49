// Task 2: the worker closes results, which other workers may still need.
package workers

import flowers "hanpan/solutions/34-flowers"

func Work(jobs <-chan flowers.Set, results chan<- int, rate func(flowers.Set) int) {
	for hand := range jobs {
		results <- rate(hand)
	}
	close(results)
}
