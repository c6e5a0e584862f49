package probe

import (
	"hanpan/checker/internal/probekit"
	edge "hanpan/solutions/19-edge"
)

// Run measures the house edge.
func Run(env probekit.Env) error {
	return edge.Show(env.Out, env.Rand.Uint64())
}
