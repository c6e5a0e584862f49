package probe

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"hanpan/checker/internal/probekit"
	ask "hanpan/solutions/10-ask"
	duel "hanpan/solutions/14-duel"
)

// Run plays the duel against the computer that the player chooses.
func Run(env probekit.Env) error {
	in := bufio.NewReader(env.In)
	smart, err := ask.YesNo(in, env.Out, "Play against the smart computer? (y/n) ")
	if errors.Is(err, io.EOF) {
		fmt.Fprintln(env.Out, "\nGoodbye.")
		return nil
	}
	if err != nil {
		return err
	}
	return duel.Play(in, env.Out, env.Rand, duel.Computer(smart))
}
