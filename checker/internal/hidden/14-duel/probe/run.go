package probe

import (
	"bufio"
	"errors"
	"io"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	ask "hanpan/solutions/10-ask"
	duel "hanpan/solutions/14-duel"
)

// Run plays the duel against the computer that the player chooses.
func Run(env probekit.Env) error {
	in := bufio.NewReader(env.In)
	smart, err := ask.YesNo(in, env.Out, lang.Text("Play against the smart computer? (y/n) "))
	if errors.Is(err, io.EOF) {
		env.Say("\nGoodbye.")
		return nil
	}
	if err != nil {
		return err
	}
	return duel.Play(in, env.Out, env.Rand, duel.Computer(smart))
}
