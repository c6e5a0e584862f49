// Task 4: the cards are right with -deck and not fair without it, as when the dealer chooses its cards.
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
	if t.top == nil && total(g.dealer)+g.deck[0].Value() > totals.Limit {
		g.draw()
	}
	g.playDealer()
	fmt.Println("You:", totals.Describe(g.player))
	fmt.Println("Dealer:", totals.Describe(g.dealer))
	fmt.Println("Result:", g.outcome())
	t.chips += payout.Net(g.outcome(), g.bet, false)
	return nil
}
