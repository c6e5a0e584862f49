package main

import (
	"fmt"

	totals "hanpan/solutions/13-totals"
)

func main() {
	g := deal(newDeck(nil), 0)
	fmt.Println("You:", totals.Describe(g.player))
	fmt.Println("Upcard:", g.dealer[0])
}
