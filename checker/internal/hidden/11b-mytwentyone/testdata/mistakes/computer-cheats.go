// Task 4: the cards are not those of a fair deck, as when the computer chooses its card, or a drawn card stays in the deck.
package main

import (
	"bufio"
	"fmt"

	decks "hanpan/solutions/08-decks"
)

func playRound(in *bufio.Reader, table decks.Table) error {
	stood := false
	for !isOver(table, stood) {
		if !stood {
			take, err := playerTakes(in, table.Player)
			if err != nil {
				return err
			}
			if take {
				table.Player, table.Deck = draw(table.Player, table.Deck)
			}
			stood = !take
		}
		if !isBust(table.Player) && computerTakes(table.Computer) {
			if decks.Sum(table.Computer)+table.Deck[0] > limit {
				table.Deck = table.Deck[1:]
			}
			table.Computer, table.Deck = draw(table.Computer, table.Deck)
		}
	}
	showHand("You:", table.Player)
	showHand("Computer:", table.Computer)
	fmt.Println("Result:", result(table.Player, table.Computer))
	return nil
}
