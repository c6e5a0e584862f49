package arrays

import "fmt"

func ExampleEnds() {
	fmt.Println(Ends([3]int{4, 9, 7}))
	// Output: 11
}

func ExampleReversed() {
	fmt.Println(Reversed([3]int{4, 9, 7}))
	// Output: [7 9 4]
}

func ExamplePick() {
	row := [3]int{4, 9, 7}
	fmt.Println(Pick(row, 1), Pick(row, 3), Pick(row, 4), Pick(row, 0))
	// Output: 4 7 0 0
}

func ExampleReplace() {
	fmt.Println(Replace([3]int{4, 9, 7}, 1, 11))
	// Output: [11 9 7]
}
