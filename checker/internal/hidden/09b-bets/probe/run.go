package probe

import (
	"bufio"
	"fmt"
	"strings"

	"hanpan/checker/internal/probekit"
	bets "hanpan/solutions/09b-bets"
)

// Run asks for a bet until Parse accepts one, and shares out the pot.
func Run(env probekit.Env) error {
	const chips, players, winners = 100, 4, 3
	lines := bufio.NewScanner(env.In)
	for {
		fmt.Fprintf(env.Out, "You have %d chips. Your bet? ", chips)
		if !lines.Scan() {
			fmt.Fprintln(env.Out, "\nThe input has ended.")
			return lines.Err()
		}
		bet, err := bets.Parse(strings.TrimSpace(lines.Text()), chips)
		if err != nil {
			fmt.Fprintln(env.Out, "Parse gave an error:", err)
			continue
		}
		each, left := bets.Share(players*bet, winners)
		fmt.Fprintf(env.Out, "%d players bet %d each, so the pot is %d.\n", players, bet, players*bet)
		_, err = fmt.Fprintf(env.Out, "If %d of them win, each gets %d, with %d left over.\n", winners, each, left)
		return err
	}
}
