package main

import (
	"fmt"
	"math/rand/v2"

	hwatu "hanpan/solutions/20-hwatu"
)

func main() {
	cards := hwatu.DealByShuffle(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), 4)
	fmt.Println("You:", cards[0], cards[1])
	fmt.Println("Computer:", cards[2], cards[3])
}
