// Task 6: a natural is not paid one and a half times the bet, as when the chips are whole numbers and the half is dropped.
package main

import (
	"fmt"

	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
)

func (t *table) playRound(bet payout.Money) error {
	g := deal(newDeck(t.top), bet)
	fmt.Println("Upcard:", g.dealer[0])
	for g.isPlayersTurn() {
		if err := t.playMove(g); err != nil {
			return err
		}
	}
	g.playDealer()
	fmt.Println("You:", totals.Describe(g.player))
	fmt.Println("Dealer:", totals.Describe(g.dealer))
	fmt.Println("Result:", g.outcome())
	t.chips += payout.Net(g.outcome(), g.bet, false) / payout.Chip * payout.Chip
	return nil
}
