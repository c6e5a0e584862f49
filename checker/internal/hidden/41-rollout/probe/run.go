package probe

import (
	"cmp"
	"context"

	"hanpan/checker/internal/probekit"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

// Run plays a match against the lesson's bot.
func Run(env probekit.Env) error {
	rules := cmp.Or(dealing.Rules(env.Rules), dealing.Classic)
	bot := rollout.Bot(context.Background(), rollout.Guesses, env.Rand.Uint64())
	return matgo.PlayText(env.In, env.Out, matgo.NewMatch(rules, env.Rand), bot)
}
