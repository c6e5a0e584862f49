package compare

import "fmt"

func ExampleResult() {
	fmt.Println(Draw, PlayerWins, ComputerWins)
	// Output: 0 1 2
}

func ExampleSums() {
	fmt.Println(Sums(17, 11), Sums(8, 12), Sums(11, 11))
	// Output: 1 2 0
}

func ExampleAnnounce() {
	fmt.Println(Announce(PlayerWins))
	fmt.Println(Announce(ComputerWins))
	fmt.Println(Announce(Draw))
	// Output:
	// You win
	// The computer wins
	// Nobody wins
}
