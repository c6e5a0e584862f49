package sum

import "fmt"

// These are the lesson's examples. go test compares what each prints with its comment.

func ExampleSum() {
	fmt.Println(Sum(4, 7))
	fmt.Println(Sum(11, 11))
	// Output:
	// 11
	// 22
}

func ExampleLine() {
	fmt.Println(Line("Mina", 4, 7))
	fmt.Println(Line("Computer", 10, 2))
	// Output:
	// Mina: 4 + 7 = 11
	// Computer: 10 + 2 = 12
}

func ExampleLead() {
	fmt.Println(Lead(9, 8, 4, 7))
	fmt.Println(Lead(1, 2, 5, 5))
	// Output:
	// 6
	// -7
}
