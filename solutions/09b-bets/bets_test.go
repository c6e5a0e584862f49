package bets

import "fmt"

func ExampleShare() {
	fmt.Println(Share(20, 3))
	fmt.Println(Share(20, 4))
	// Output:
	// 6 2
	// 5 0
}

func ExampleCheck() {
	fmt.Println(Check(100, 100))
	fmt.Println(Check(0, 100))
	fmt.Println(Check(101, 100))
	// Output:
	// <nil>
	// a bet must be at least 1 chip
	// you do not have that many chips
}

func ExampleParse() {
	fmt.Println(Parse("30", 100))
	fmt.Println(Parse("500", 100))
	_, err := Parse("lots", 100)
	fmt.Println(err != nil)
	// Output:
	// 30 <nil>
	// 0 you do not have that many chips
	// true
}
