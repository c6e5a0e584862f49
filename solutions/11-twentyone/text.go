// Given: the game's lines of text. You need not change them.

package twentyone

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	decks "hanpan/solutions/08-decks"
)

// Play runs the whole game. The end of the input ends it without an error.
func Play(in io.Reader, out io.Writer, r *rand.Rand) error {
	fmt.Fprintln(out, "Twenty-one: get closer to 21 than the computer, without going over.")
	fmt.Fprintln(out, "The deck, before it is shuffled:")
	for suit := range slices.Chunk(decks.New(), 13) {
		fmt.Fprintln(out, " ", suit)
	}
	if err := Match(bufio.NewReader(in), out, r); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	fmt.Fprintln(out, "\nGoodbye.")
	return nil
}

// ShowHand writes the player's cards and their sum.
func ShowHand(out io.Writer, g *Game) {
	fmt.Fprintf(out, "\nYour cards: %s\n", describe(g.View().Player))
}

// ShowResult writes both hands, both sums and who won.
func ShowResult(out io.Writer, g *Game) {
	v := g.View()
	fmt.Fprintf(out, "\nYou:      %s\nComputer: %s\n%v\n", describe(v.Player), describe(v.Computer), v.Outcome)
}

func describe(hand []int) string {
	text := fmt.Sprintf("%v = %d", hand, decks.Sum(hand))
	if decks.Sum(hand) > Limit {
		text += ", bust"
	}
	return text
}
