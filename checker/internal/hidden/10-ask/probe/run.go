package probe

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"hanpan/checker/internal/probekit"
	ask "hanpan/solutions/10-ask"
)

// Run asks one question of each kind.
func Run(env probekit.Env) error {
	in := bufio.NewReader(env.In)
	name, err := ask.Line(in, env.Out, "Your name? ")
	var bet int
	if err == nil {
		bet, err = ask.Number(in, env.Out, "Your bet, from 1 to 100? ", 1, 100)
	}
	var sure bool
	if err == nil {
		sure, err = ask.YesNo(in, env.Out, "Are you sure? (y/n) ")
	}
	switch {
	case errors.Is(err, io.EOF):
		fmt.Fprintln(env.Out, "\nThe input has ended.")
	case err != nil:
		return err
	default:
		fmt.Fprintf(env.Out, "Line gave %q, Number gave %d and YesNo gave %t.\n", name, bet, sure)
	}
	return nil
}
