package probe

import (
	"hanpan/checker/internal/probekit"
	ranks "hanpan/solutions/21-ranks"
)

// Run plays the simple game.
func Run(env probekit.Env) error {
	return ranks.Run(ranks.NewGame(env.Rand), env.In, env.Out)
}
