package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	compare "hanpan/solutions/02-compare"
)

// Run plays a round of sums.
func Run(env probekit.Env) error {
	player, computer := 2+env.Rand.IntN(11)+env.Rand.IntN(11), 2+env.Rand.IntN(11)+env.Rand.IntN(11)
	_, err := fmt.Fprintf(env.Out, "You have %d, and the computer has %d.\n%s.\n", player, computer, compare.Announce(compare.Sums(player, computer)))
	return err
}
