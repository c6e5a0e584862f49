package loops

import "fmt"

func ExamplePot() {
	fmt.Println(Pot(4), Pot(1), Pot(0))
	// Output: 10 1 0
}

func ExampleHighTotal() {
	fmt.Println(HighTotal([5]int{9, 2, 7, 6, 10}))
	fmt.Println(HighTotal([5]int{1, 2, 3, 4, 5}))
	// Output:
	// 26
	// 0
}

func ExampleUntilOne() {
	fmt.Println(UntilOne([5]int{9, 2, 1, 6, 10}))
	fmt.Println(UntilOne([5]int{2, 2, 2, 2, 3}))
	fmt.Println(UntilOne([5]int{1, 9, 9, 9, 9}))
	// Output:
	// 11
	// 11
	// 0
}
