package main

import (
	"fmt"
	"math/rand/v2"

	decks "hanpan/solutions/08-decks"
	shuffle "hanpan/solutions/09-shuffle"
)

func main() {
	fmt.Println("Deck:", decks.New())
	deck := decks.New()
	shuffle.Deck(deck, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	table := decks.Deal(deck, 2)
	showHand("You:", table.Player)
}
