package main

import (
	"flag"
	"fmt"
	"os"

	totals "hanpan/solutions/13-totals"
)

func main() {
	names := flag.String("deck", "", "cards on top")
	flag.Parse()
	top, err := parseTop(*names)
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	g := deal(newDeck(top), 0)
	fmt.Println("You:", totals.Describe(g.player))
	fmt.Println("Upcard:", g.dealer[0])
}
