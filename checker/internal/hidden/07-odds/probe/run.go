package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	hands "hanpan/solutions/04-hands"
	twocard "hanpan/solutions/06-twocard"
	odds "hanpan/solutions/07-odds"
)

// Run prints a table of odds.
func Run(env probekit.Env) error {
	const highest = 11
	row := func(name string, t twocard.Tally) {
		all := t.Wins + t.Losses + t.Draws
		fmt.Fprintf(env.Out, "%-10s %6.1f%% %6.1f%% %6.1f%%\n", name, odds.Percent(t.Wins, all), odds.Percent(t.Losses, all), odds.Percent(t.Draws, all))
	}
	fmt.Fprintf(env.Out, "%-10s %7s %7s %7s\n", "Your hand", "wins", "loses", "draws")
	for _, hand := range []hands.Hand{{1, 2}, {5, 7}, {10, 11}, {1, 1}, {11, 11}} {
		row(fmt.Sprint(hand[0], hand[1]), odds.Against(hand, highest))
	}
	row("any", odds.AllDeals(highest))
	_, err := fmt.Fprintf(env.Out, "\nThe commonest sum is 12, which %d hands make.\n", odds.Ways(12, highest))
	return err
}
