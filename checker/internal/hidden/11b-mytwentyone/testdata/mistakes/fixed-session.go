// Task 2: every run deals the same cards, as when the deck is not shuffled before the deal, or the source has a fixed seed.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	r := rand.New(rand.NewPCG(1, 2))
	showDeck()
	if err := playMatch(in, r); err != nil {
		fmt.Println("\nThere is no more input:", err)
	}
	fmt.Println("Goodbye.")
}
