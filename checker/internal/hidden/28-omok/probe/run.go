package probe

import (
	"bufio"
	"errors"

	"hanpan/checker/internal/probekit"
	omok "hanpan/solutions/28-omok"
)

// Run plays the simple game.
func Run(env probekit.Env) error {
	if env.Rules != "" && env.Rules != "simple" {
		return errors.New("this lesson plays the simple rules only: the others come with lesson 29")
	}
	return omok.Table{Game: omok.NewSimple()}.Menu(bufio.NewReader(env.In), env.Out)
}
