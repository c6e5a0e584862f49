package probe

import (
	"hanpan/checker/internal/probekit"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
)

// Run judges a deal, and the same deal swapped.
func Run(env probekit.Env) error {
	first := deal([4]int{1 + env.Rand.IntN(11), 1 + env.Rand.IntN(11), 1 + env.Rand.IntN(11), 1 + env.Rand.IntN(11)})
	for _, d := range []hands.Deal{first, first.Swapped()} {
		env.Say("You {player}, sum {playerSum}. Computer {computer}, sum {computerSum}. {announcement}: {reason}.",
			d.Player, d.Player.Sum(), d.Computer, d.Computer.Sum(), compare.Announce(d.Result()), d.Reason())
	}
	return nil
}
