package main

import (
	"math/rand/v2"

	dealing "hanpan/solutions/36-dealing"
)

func main() {
	deal(dealing.Shuffled(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))))
}
