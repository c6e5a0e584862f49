package probe

import (
	"hanpan/checker/internal/probekit"
	twocard "hanpan/solutions/06-twocard"
)

// Run plays the game.
func Run(env probekit.Env) error {
	twocard.Play(env.In, env.Out, env.Rand)
	return nil
}
