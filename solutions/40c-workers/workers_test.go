package workers

import (
	"fmt"
	"slices"

	flowers "hanpan/solutions/34-flowers"
)

func ExampleSend() {
	jobs := make(chan flowers.Set)
	go Send([]flowers.Set{flowers.MustSet("1G 3G")}, jobs)
	for hand := range jobs {
		fmt.Println(hand)
	}
	// Output: 1G 3G
}

func ExampleWork() {
	jobs, results := make(chan flowers.Set), make(chan int)
	go Send([]flowers.Set{flowers.MustSet("1G 3G 3T")}, jobs)
	go func() {
		Work(jobs, results, Longest)
		close(results)
	}()
	for rating := range results {
		fmt.Println(rating)
	}
	// Output: 2
}

func ExampleRateAll() {
	hands := []flowers.Set{flowers.OfMonth(5), flowers.MustSet("1G 3G")}
	ratings := RateAll(hands, 2, Longest)
	slices.Sort(ratings)
	fmt.Println(ratings)
	// Output: [1 4]
}
