package probe

import (
	"hanpan/checker/internal/probekit"
	twentyone "hanpan/solutions/11-twentyone"
)

// Run plays the simple game.
func Run(env probekit.Env) error {
	return twentyone.Play(env.In, env.Out, env.Rand)
}
