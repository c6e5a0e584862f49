package probe

import (
	"bufio"
	"fmt"
	"strings"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	bets "hanpan/solutions/09b-bets"
)

// Run asks for a bet until Parse accepts one, and shares out the pot.
func Run(env probekit.Env) error {
	const chips, players, winners = 100, 4, 3
	lines := bufio.NewScanner(env.In)
	for {
		fmt.Fprint(env.Out, lang.Text("You have {chips} chips. Your bet? ", chips))
		if !lines.Scan() {
			env.Say("\nThe input has ended.")
			return lines.Err()
		}
		bet, err := bets.Parse(strings.TrimSpace(lines.Text()), chips)
		if err != nil {
			env.Say("Parse gave an error: {err}", err)
			continue
		}
		each, left := bets.Share(players*bet, winners)
		env.Say("{players} players bet {bet} each, so the pot is {pot}.", players, bet, players*bet)
		_, err = fmt.Fprintln(env.Out, lang.Text("If {winners} of them win, each gets {each}, with {left} left over.", winners, each, left))
		return err
	}
}
