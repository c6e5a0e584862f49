// Mymatgo plays one round of matgo against the computer.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	dealing "hanpan/solutions/36-dealing"
)

// The two seats. You lead.
const (
	you dealing.Seat = iota
	rival
)

func main() {
	top := flag.String("deck", "", "the cards on top of the pile, the top card first")
	flag.Parse()
	if err := run(*top); err != nil && !errors.Is(err, io.EOF) {
		fmt.Println(err)
		os.Exit(1)
	}
}

// run deals until a deal stands, and plays its round.
func run(top string) error {
	r := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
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
