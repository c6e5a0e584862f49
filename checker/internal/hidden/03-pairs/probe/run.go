package probe

import (
	"hanpan/checker/internal/probekit"
	compare "hanpan/solutions/02-compare"
	pairs "hanpan/solutions/03-pairs"
)

// Run judges five deals.
func Run(env probekit.Env) error {
	for range 5 {
		a, b, c, d := 1+env.Rand.IntN(11), 1+env.Rand.IntN(11), 1+env.Rand.IntN(11), 1+env.Rand.IntN(11)
		env.Say("{a:2d} {b:2d}  against  {c:2d} {d:2d}   {announcement}: {reason}.", a, b, c, d, compare.Announce(pairs.Judge(a, b, c, d)), pairs.Reason(a, b, c, d))
	}
	return nil
}
