// Task 1: some cards come to you more or less often than in a fair deal, as when cards are moved after the shuffle.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

func run(top string) error {
	r := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	deck, err := putOnTop(favour(dealing.Shuffled(r)), top)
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

func favour(deck []flowers.Card) []flowers.Card {
	for {
		d := dealing.New(dealing.Classic, you, slices.Clone(deck))
		d.Finish()
		if (d.Hands[you] & flowers.Gwangs).Len() < 2 {
			return deck
		}
		rand.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	}
}
