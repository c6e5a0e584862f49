// Task 4: a line gives the hole card away, as when it shows the total of both the dealer's cards.
package main

import (
	"fmt"

	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
)

func (t *table) playRound(bet payout.Money) error {
	g := deal(newDeck(t.top), bet)
	fmt.Println("Upcard:", g.dealer[0])
	fmt.Println("The dealer has", total(g.dealer))
	for g.isPlayersTurn() {
		if err := t.playMove(g); err != nil {
			return err
		}
	}
	g.playDealer()
	fmt.Println("You:", totals.Describe(g.player))
	fmt.Println("Dealer:", totals.Describe(g.dealer))
	fmt.Println("Result:", g.outcome())
	t.chips += payout.Net(g.outcome(), g.bet, false)
	return nil
}
