package probe

import (
	"hanpan/checker/internal/probekit"
	shoe "hanpan/solutions/15-shoe"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

// Run plays the casino game, with tips from the student's chart.
func Run(env probekit.Env) error {
	g := blackjack.New(blackjack.Rules{}, shoe.New(blackjack.Decks, env.Rand), blackjack.Bankroll)
	return blackjack.Play(g, env.In, env.Out, strategy.Basic(false))
}
