// Given: the simple game in lines of text.

package ranks

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	ask "hanpan/solutions/10-ask"
	hwatu "hanpan/solutions/20-hwatu"
)

// Run plays rounds until the player stops or the input ends.
func Run(g *Game, in io.Reader, out io.Writer) error {
	answers := bufio.NewReader(in)
	for {
		if err := playRound(g, out); err != nil {
			return err
		}
		again, err := ask.YesNo(answers, out, "Another round? (y/n) ")
		if errors.Is(err, io.EOF) {
			fmt.Fprintln(out)
			return nil
		}
		if err != nil || !again {
			return err
		}
	}
}

func playRound(g *Game, out io.Writer) error {
	if _, err := g.Play(Deal); err != nil {
		return err
	}
	events, err := g.Play(Show)
	if err != nil {
		return err
	}
	v := g.View()
	_, err = fmt.Fprintf(out, "\nYou       %s\nComputer  %s\n%s Wins %d, losses %d, draws %d.\n",
		describe(v.Player), describe(v.Computer), events[0], v.Tally.Wins, v.Tally.Losses, v.Tally.Draws)
	return err
}

func describe(hand [2]hwatu.Card) string {
	return fmt.Sprintf("%2d %2d  %s", hand[0].Month, hand[1].Month, Name(ScoreCards(hand)))
}
