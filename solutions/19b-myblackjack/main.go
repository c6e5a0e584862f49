// Myblackjack plays blackjack against a dealer, with one deck and play chips.
//
// This file reads the flags, table.go talks to the player, round.go has the
// rules, and deck.go prepares the cards.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"os"

	payout "hanpan/solutions/16-payout"
)

func main() {
	names := flag.String("deck", "", `cards to put on top of the deck, as in "AS 10D"`)
	chips := flag.Int("chips", 0, "chips to bet with; without any, you play one practice round")
	flag.Parse()

	top, err := parseTop(*names)
	if err != nil {
		fmt.Fprintln(os.Stderr, "Cannot use -deck:", err)
		os.Exit(1)
	}
	t := table{
		in:    bufio.NewReader(os.Stdin),
		top:   top,
		chips: payout.Money(*chips) * payout.Chip,
	}
	if *chips > 0 {
		err = t.playForChips()
	} else {
		err = t.playRound(0)
	}
	if err != nil {
		fmt.Println("\nThere is no more input:", err)
	}
}
