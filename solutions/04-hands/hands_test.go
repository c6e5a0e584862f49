package hands

import (
	"fmt"

	compare "hanpan/solutions/02-compare"
)

func ExampleHand_Sum() {
	fmt.Println(Hand{4, 7}.Sum())
	// Output: 11
}

func ExampleHand_IsPair() {
	fmt.Println(Hand{4, 4}.IsPair(), Hand{10, 7}.IsPair())
	// Output: true false
}

func ExampleDeal_Result() {
	deal := Deal{Player: Hand{4, 4}, Computer: Hand{10, 7}}
	fmt.Println(compare.Announce(deal.Result()))
	// Output: You win
}

func ExampleDeal_Swapped() {
	deal := Deal{Player: Hand{4, 4}, Computer: Hand{10, 7}}
	fmt.Println(deal.Swapped().Player, deal.Swapped().Computer)
	// Output: [10 7] [4 4]
}
