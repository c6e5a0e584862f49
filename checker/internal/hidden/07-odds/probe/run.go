package probe

import (
	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	hands "hanpan/solutions/04-hands"
	twocard "hanpan/solutions/06-twocard"
	odds "hanpan/solutions/07-odds"
)

// Run prints a table of odds.
func Run(env probekit.Env) error {
	const highest = 11
	row := func(name lang.Message, t twocard.Tally) {
		all := t.Wins + t.Losses + t.Draws
		env.Say("{hand:-10s} {wins:6.1f}% {losses:6.1f}% {draws:6.1f}%", name, odds.Percent(t.Wins, all), odds.Percent(t.Losses, all), odds.Percent(t.Draws, all))
	}
	env.Say("Your hand     wins   loses   draws")
	for _, hand := range []hands.Hand{{1, 2}, {5, 7}, {10, 11}, {1, 1}, {11, 11}} {
		row(lang.With("{first} {second}", hand[0], hand[1]), odds.Against(hand, highest))
	}
	row("any{#hand}", odds.AllDeals(highest))
	env.Say("\nThe commonest sum is 12, which {hands} hands make.", odds.Ways(12, highest))
	return nil
}
