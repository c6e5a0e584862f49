// Task 3: the end of the input finishes the round as a no would, and the error from
// ask.YesNo is lost. Round must return that error at once.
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
