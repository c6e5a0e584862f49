package probe

import (
	"cmp"

	"hanpan/checker/internal/probekit"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
)

// Run plays a match against the greedy bot.
func Run(env probekit.Env) error {
	rules := cmp.Or(dealing.Rules(env.Rules), dealing.Classic)
	return matgo.PlayText(env.In, env.Out, matgo.NewMatch(rules, env.Rand), matgo.Greedy)
}
