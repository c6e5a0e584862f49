package probe

import (
	"context"

	"hanpan/checker/internal/probekit"
	search "hanpan/solutions/32-search"
	brain "hanpan/solutions/33-brain"
)

// Run speaks the protocol, with lesson 32's search choosing the moves.
func Run(env probekit.Env) error {
	engine := brain.New("my-brain", "1", brain.FromBot(search.Medium(env.Rand)))
	return engine.Serve(context.Background(), env.In, env.Out)
}
