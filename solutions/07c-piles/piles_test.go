package piles

import "fmt"

func ExampleLast() {
	fmt.Println(Last([]int{4, 9, 7}), Last(nil))
	// Output: 7 0
}

func ExampleCount() {
	fmt.Println(Count([]int{10, 4, 10}, 10))
	// Output: 2
}

func ExampleAtMost() {
	fmt.Println(AtMost([]int{9, 6, 10, 2}, 6))
	// Output: [6 2]
}

func ExampleNumbered() {
	fmt.Println(Numbered(4), Numbered(0))
	// Output: [1 2 3 4] []
}
