package probe

import (
	"hanpan/checker/internal/probekit"
	shuffle "hanpan/solutions/09-shuffle"
)

// Run charts the orders of three cards.
func Run(env probekit.Env) error {
	shuffle.Measure(env.Out, env.Rand)
	return nil
}
