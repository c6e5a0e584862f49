// Task 4: the computer misses a card that is due, as when it draws only after the player has finished, or only while the player is still drawing.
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
		if stood && computerTakes(table.Computer) {
			table.Computer, table.Deck = draw(table.Computer, table.Deck)
		}
	}
	showHand("You:", table.Player)
	showHand("Computer:", table.Computer)
	fmt.Println("Result:", result(table.Player, table.Computer))
	return nil
}
