package workers

import flowers "hanpan/solutions/34-flowers"

func Send(hands []flowers.Set, jobs chan<- flowers.Set) {
	defer close(jobs)
	for i := range hands {
		jobs <- hands[i]
	}
}

func Work(jobs <-chan flowers.Set, results chan<- int, rate func(flowers.Set) int) {
	for {
		hand, open := <-jobs
		if !open {
			return
		}
		results <- rate(hand)
	}
}

func RateAll(hands []flowers.Set, workers int, rate func(flowers.Set) int) []int {
	jobs, results := make(chan flowers.Set, len(hands)), make(chan int)
	Send(hands, jobs)
	for range workers {
		go Work(jobs, results, rate)
	}
	ratings := make([]int, len(hands))
	for i := range ratings {
		ratings[i] = <-results
	}
	return ratings
}
