// Given: the game as lines of text. You need not change it.

package duel

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	ask "hanpan/lessons/10-ask"
	twentyone "hanpan/lessons/11-twentyone"
	totals "hanpan/lessons/13-totals"
)

// Play runs rounds against the computer's policy for as long as the player
// wants. The end of the input ends the game without an error.
func Play(in io.Reader, out io.Writer, r *rand.Rand, computer Policy) error {
	fmt.Fprintln(out, "Duel: get closer to 21 than the computer. A bust scores 0.")
	answers := bufio.NewReader(in)
	var err error
	for again := true; again && err == nil; {
		if err = round(Shuffled(r, computer), answers, out); err == nil {
			again, err = ask.YesNo(answers, out, "Play again? (y/n) ")
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	fmt.Fprintln(out, "\nGoodbye.")
	return nil
}

func round(g *Game, in *bufio.Reader, out io.Writer) error {
	for !g.View().Over {
		fmt.Fprintf(out, "\nYour cards: %s\n", totals.Describe(g.View().Player))
		take, err := ask.YesNo(in, out, "Take a card? (y/n) ")
		if err != nil {
			return err
		}
		move := twentyone.Stand
		if take {
			move = twentyone.Hit
		}
		if _, err := g.Play(move); err != nil {
			return err
		}
	}
	v := g.View()
	fmt.Fprintf(out, "\nYou:      %s\nComputer: %s\n%v\n", totals.Describe(v.Player), totals.Describe(v.Computer), v.Outcome)
	return nil
}
