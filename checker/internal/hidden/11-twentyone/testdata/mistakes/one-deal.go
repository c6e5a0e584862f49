// Task 4: Shuffled is called once, before the loop, so the finished round is shown again.
// Deal a new game for each round.
package twentyone

import (
	"bufio"
	"io"
	"math/rand/v2"

	ask "hanpan/solutions/10-ask"
)

func Match(in *bufio.Reader, out io.Writer, r *rand.Rand) error {
	g := Shuffled(r)
	for {
		if err := Round(g, in, out); err != nil {
			return err
		}
		again, err := ask.YesNo(in, out, "Play again? (y/n) ")
		if err != nil || !again {
			return err
		}
	}
}
