package main

import (
	"fmt"

	decks "hanpan/solutions/08-decks"
)

func main() {
	fmt.Println("Deck:", decks.New())
}
