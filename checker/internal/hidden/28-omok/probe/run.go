package probe

import (
	"bufio"

	"hanpan/checker/internal/probekit"
	omok "hanpan/solutions/28-omok"
)

// Run plays the simple game.
func Run(env probekit.Env) error {
	return omok.Table{Game: omok.NewSimple()}.Menu(bufio.NewReader(env.In), env.Out)
}
