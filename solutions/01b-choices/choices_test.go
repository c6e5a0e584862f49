package choices

import "fmt"

func ExampleHigher() {
	fmt.Println(Higher(4, 7), Higher(9, 2), Higher(5, 5))
	// Output: 7 9 5
}

func ExampleRate() {
	fmt.Println(Rate(17), Rate(9), Rate(8))
	// Output: strong fair weak
}

func ExamplePrize() {
	fmt.Println(Prize(4, 7), Prize(11, 6), Prize(11, 11))
	// Output: 1 6 11
}
