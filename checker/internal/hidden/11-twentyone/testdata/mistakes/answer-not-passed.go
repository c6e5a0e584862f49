// Task 3: the game never hears the answer, so the hand stays as it is. Pass the
// answer to g.Answer.
package twentyone

import (
	"bufio"
	"io"

	ask "hanpan/solutions/10-ask"
)

func Round(g *Game, in *bufio.Reader, out io.Writer) error {
	for !g.Over() {
		ShowHand(out, g)
		if _, err := ask.YesNo(in, out, "Take a card? "); err != nil {
			return err
		}
	}
	ShowResult(out, g)
	return nil
}
