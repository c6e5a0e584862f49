package probe

import (
	"bufio"
	"errors"
	"io"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	ask "hanpan/solutions/10-ask"
)

// Run asks one question of each kind.
func Run(env probekit.Env) error {
	in := bufio.NewReader(env.In)
	name, err := ask.Line(in, env.Out, lang.Text("Your name? "))
	var bet int
	if err == nil {
		bet, err = ask.Number(in, env.Out, lang.Text("Your bet, from 1 to 100? "), 1, 100)
	}
	var sure bool
	if err == nil {
		sure, err = ask.YesNo(in, env.Out, lang.Text("Are you sure? (y/n) "))
	}
	switch {
	case errors.Is(err, io.EOF):
		env.Say("\nThe input has ended.")
	case err != nil:
		return err
	default:
		env.Say("Line gave {name:q}, Number gave {bet} and YesNo gave {sure}.", name, bet, sure)
	}
	return nil
}
