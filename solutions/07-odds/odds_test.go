package odds

import (
	"fmt"

	hands "hanpan/solutions/04-hands"
)

func ExampleWays() {
	fmt.Println(Ways(4, 3), Ways(12, 11), Ways(23, 11))
	// Output: 3 11 0
}

func ExampleAgainst() {
	fmt.Println(Against(hands.Hand{1, 2}, 2))
	fmt.Println(Against(hands.Hand{1, 1}, 11))
	// Output:
	// {0 2 2}
	// {110 10 1}
}

func ExampleAllDeals() {
	fmt.Println(AllDeals(2))
	fmt.Println(AllDeals(11))
	// Output:
	// {5 5 6}
	// {6925 6925 791}
}

func ExamplePercent() {
	fmt.Println(Percent(1, 8), Percent(0, 0))
	// Output: 12.5 0
}
