package main

import (
	"bufio"
	"fmt"
	"os"

	ask "hanpan/solutions/10-ask"
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
)

// table holds what lasts from round to round, and talks to the player.
type table struct {
	in    *bufio.Reader
	top   []cards.Card
	chips payout.Money
}

// playForChips plays rounds until the player leaves, or cannot bet.
func (t *table) playForChips() error {
	for {
		fmt.Println("Chips:", t.chips)
		most := int(t.chips / payout.Chip)
		if most == 0 {
			return nil
		}
		bet, err := ask.Number(t.in, os.Stdout, "Your bet? (0 to leave) ", 0, most)
		if err != nil {
			return err
		}
		if bet == 0 {
			return nil
		}
		if err := t.playRound(payout.Money(bet) * payout.Chip); err != nil {
			return err
		}
	}
}

// playRound plays one round, and pays or takes the bet at its end.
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
	t.chips += payout.Net(g.outcome(), g.bet, false)
	return nil
}

// playMove asks for one move, and makes it if the rules allow.
func (t *table) playMove(g *round) error {
	fmt.Println("You:", totals.Describe(g.player))
	choices := "h to hit or s to stand"
	if g.canDouble(t.chips) {
		choices = "h to hit, s to stand or d to double"
	}
	answer, err := ask.Line(t.in, os.Stdout, "Type "+choices+": ")
	if err != nil {
		return err
	}
	switch {
	case answer == "h":
		g.hit()
	case answer == "s":
		g.stand()
	case answer == "d" && g.canDouble(t.chips):
		g.double()
	default:
		fmt.Println("That is not one of your choices.")
	}
	return nil
}
