// Mytwocard plays one round of two-card.
package main

import (
	"fmt"
	"math/rand/v2"
)

// highest is the largest number that can be drawn.
const highest = 11

// hand is one player's two numbers.
type hand struct {
	first, second int
}

func main() {
	you := drawHand()
	computer := drawHand()
	printTable(you, computer)
	fmt.Println("Winner:", winner(you, computer))
}

func drawHand() hand {
	return hand{first: drawNumber(), second: drawNumber()}
}

func drawNumber() int {
	return rand.IntN(highest) + 1
}

func (h hand) sum() int {
	return h.first + h.second
}

func (h hand) isPair() bool {
	return h.first == h.second
}

func printTable(you, computer hand) {
	fmt.Println("          You  Computer")
	fmt.Printf("Cards: %3d %2d %6d %2d\n", you.first, you.second, computer.first, computer.second)
	fmt.Printf("Sums: %7d %9d\n", you.sum(), computer.sum())
}

// winner asks about pairs first, because one pair beats any sum.
func winner(you, computer hand) string {
	switch {
	case you.isPair() && !computer.isPair():
		return "you"
	case computer.isPair() && !you.isPair():
		return "computer"
	case you.sum() > computer.sum():
		return "you"
	case computer.sum() > you.sum():
		return "computer"
	}
	return "draw"
}
