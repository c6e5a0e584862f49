// Task 1: the same few deals come at every run, as when the cards are not shuffled, or the source has a fixed seed.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"

	dealing "hanpan/solutions/36-dealing"
)

func run(top string) error {
	r := rand.New(rand.NewPCG(1, 2))
	deck, err := putOnTop(dealing.Shuffled(r), top)
	if err != nil {
		return fmt.Errorf("cannot use -deck: %w", err)
	}
	g := deal(deck)
	for g.needsRedeal() {
		showEnding("redeal")
		g = deal(dealing.Shuffled(r))
	}
	return g.play([2]player{
		you:   person{in: bufio.NewReader(os.Stdin)},
		rival: computer{},
	})
}
