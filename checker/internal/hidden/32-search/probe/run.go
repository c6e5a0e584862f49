package probe

import (
	"bufio"
	"cmp"
	"context"
	"time"

	"hanpan/checker/internal/probekit"
	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

// Run plays against the search.
func Run(env probekit.Env) error {
	rules, err := renju.ParseRules(cmp.Or(env.Rules, "freestyle"))
	if err != nil {
		return err
	}
	g, err := renju.NewGame(rules, 0)
	if err != nil {
		return err
	}
	table := omok.Table{Game: g.Game, Lettered: rules != renju.Simple}
	bot := search.Within(time.Second, search.Medium(env.Rand))
	table.ComputerSide = rules.First().Other()
	table.Computer = func() (grid.Point, error) { return bot(context.Background(), g.View()) }
	return table.Run(bufio.NewReader(env.In), env.Out)
}
