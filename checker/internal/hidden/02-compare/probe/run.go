package probe

import (
	"hanpan/checker/internal/probekit"
	compare "hanpan/solutions/02-compare"
)

// Run plays a round of sums.
func Run(env probekit.Env) error {
	player, computer := 2+env.Rand.IntN(11)+env.Rand.IntN(11), 2+env.Rand.IntN(11)+env.Rand.IntN(11)
	env.Say("You have {player}, and the computer has {computer}.", player, computer)
	env.Say("{announcement}.", compare.Announce(compare.Sums(player, computer)))
	return nil
}
