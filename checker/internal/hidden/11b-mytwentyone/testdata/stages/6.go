package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	r := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	showDeck()
	if err := playMatch(in, r); err != nil {
		return
	}
	fmt.Println("Goodbye.")
}
