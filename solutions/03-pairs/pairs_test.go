package pairs

import (
	"fmt"

	compare "hanpan/solutions/02-compare"
)

func ExampleIsPair() {
	fmt.Println(IsPair(4, 4), IsPair(10, 7))
	// Output: true false
}

func ExampleJudge() {
	fmt.Println(compare.Announce(Judge(4, 4, 10, 7)))
	fmt.Println(compare.Announce(Judge(3, 3, 9, 9)))
	fmt.Println(compare.Announce(Judge(2, 9, 5, 6)))
	// Output:
	// You win
	// The computer wins
	// Nobody wins
}

func ExampleReason() {
	fmt.Println(Reason(4, 4, 10, 7))
	fmt.Println(Reason(3, 3, 9, 9))
	fmt.Println(Reason(2, 9, 5, 6))
	// Output:
	// a pair beats any sum
	// the higher sum wins
	// the sums are equal
}
