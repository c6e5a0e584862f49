// Recursion, and other words.
package twentyone

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"

	decks "hanpan/solutions/08-decks"
	ask "hanpan/solutions/10-ask"
)

func ComputerTakes(hand []int) bool { return !(decks.Sum(hand) > 14) }

func Judge(player, computer []int) Outcome {
	p, c := decks.Sum(player), decks.Sum(computer)
	if p > 21 || c <= 21 && c > p {
		return ComputerWins
	}
	if p == c {
		return Draw
	}
	return PlayerWins
}

func Round(g *Game, in *bufio.Reader, out io.Writer) error {
	if g.Over() {
		ShowResult(out, g)
		return nil
	}
	ShowHand(out, g)
	take, err := ask.YesNo(in, out, "한 장 더? [y/n]\n")
	if err != nil {
		return err
	}
	g.Answer(take)
	return Round(g, in, out)
}

func Match(in *bufio.Reader, out io.Writer, r *rand.Rand) (err error) {
	for again := true; again && err == nil; {
		fmt.Fprintln(out, "A new round!")
		if err = Round(Shuffled(r), in, out); err == nil {
			again, err = ask.YesNo(in, out, "One more? ")
		}
	}
	return err
}
