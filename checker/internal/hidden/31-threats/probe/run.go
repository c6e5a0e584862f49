package probe

import (
	"bufio"
	"cmp"

	"hanpan/checker/internal/probekit"
	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
)

// Run plays against the greedy bot.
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
	table.ComputerSide = rules.First().Other()
	table.Computer = func() (grid.Point, error) { return threats.Greedy(g.View(), env.Rand) }
	return table.Run(bufio.NewReader(env.In), env.Out)
}
