package probe

import (
	"bufio"
	"cmp"

	"hanpan/checker/internal/probekit"
	omok "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
)

// Run plays a game for two people.
func Run(env probekit.Env) error {
	rules, err := renju.ParseRules(cmp.Or(env.Rules, "renju"))
	if err != nil {
		return err
	}
	g, err := renju.NewGame(rules, 0)
	if err != nil {
		return err
	}
	table := omok.Table{Game: g.Game, Lettered: rules != renju.Simple}

	return table.Run(bufio.NewReader(env.In), env.Out)
}
