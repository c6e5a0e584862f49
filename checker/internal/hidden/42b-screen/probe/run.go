package probe

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	ask "hanpan/solutions/10-ask"
	screen "hanpan/solutions/42b-screen"
)

// Run plays omok on the lesson's state, with typed letters as its keys.
func Run(env probekit.Env) error {
	keys := map[rune]screen.Key{'w': screen.Up, 's': screen.Down, 'a': screen.Left, 'd': screen.Right, 'p': screen.Place, 't': screen.TakeBack}
	const help lang.Message = "w up, s down, a left, d right, p place, t take back, q quit.\nType one or more, such as ddp, and then Enter: "
	in, s := bufio.NewReader(env.In), screen.New()
	for {
		fmt.Fprintf(env.Out, "\n%s%s\n", screen.Picture(s.Game.Board(), s.Cursor), s.Status())
		line, err := ask.Line(in, env.Out, help.String())
		if errors.Is(err, io.EOF) {
			fmt.Fprintln(env.Out)
			return nil
		}
		if err != nil {
			return err
		}
		for _, letter := range line {
			if letter == 'q' {
				return nil
			}
			if key, ok := keys[letter]; ok {
				s.Press(key)
			}
		}
	}
}
