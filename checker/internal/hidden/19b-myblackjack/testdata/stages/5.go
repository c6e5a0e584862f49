package main

import (
	"bufio"
	"flag"
	"fmt"
	"os"

	ask "hanpan/solutions/10-ask"
	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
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
	in := bufio.NewReader(os.Stdin)
	for !g.stood && total(g.player) < 21 && !payout.IsNatural(g.dealer, false) {
		answer, err := ask.Line(in, os.Stdout, "Hit or stand? ")
		if err != nil {
			return
		}
		switch answer {
		case "h":
			g.hit()
			fmt.Println("You:", totals.Describe(g.player))
		case "s":
			g.stand()
		}
	}
	g.playDealer()
	fmt.Println("Dealer:", totals.Describe(g.dealer))
	fmt.Println("Result:", g.outcome())
}
