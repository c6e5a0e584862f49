package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"

	decks "hanpan/solutions/08-decks"
	shuffle "hanpan/solutions/09-shuffle"
	ask "hanpan/solutions/10-ask"
)

func main() {
	fmt.Println("Deck:", decks.New())
	deck := decks.New()
	shuffle.Deck(deck, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	table := decks.Deal(deck, 2)
	showHand("You:", table.Player)
	in := bufio.NewReader(os.Stdin)
	for decks.Sum(table.Player) < 21 {
		take, err := ask.YesNo(in, os.Stdout, "Take a card? ")
		if err != nil {
			return
		}
		if !take {
			break
		}
		table.Player, table.Deck = draw(table.Player, table.Deck)
		showHand("You:", table.Player)
	}
}
