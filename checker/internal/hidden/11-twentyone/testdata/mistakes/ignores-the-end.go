// Task 3: the error from ask.YesNo is ignored, so the end of the input counts as a no.
// Return the error.
package twentyone

import (
	"bufio"
	"io"

	ask "hanpan/solutions/10-ask"
)

func Round(g *Game, in *bufio.Reader, out io.Writer) error {
	for !g.Over() {
		ShowHand(out, g)
		take, _ := ask.YesNo(in, out, "Take a card? (y/n) ")
		g.Answer(take)
	}
	ShowResult(out, g)
	return nil
}
