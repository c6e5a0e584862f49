package minimax

import "fmt"

func ExampleValue() {
	fmt.Println(Value(3), Value(4))
	// Output: -1 1
}

func ExampleBestTake() {
	fmt.Println(BestTake(4), BestTake(5), BestTake(6))
	// Output: 1 2 1
}

func ExampleSearch() {
	fmt.Println(Search(4, 2), Search(4, 3), Search(3, 2))
	// Output: 0 1 -1
}
