package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	compare "hanpan/solutions/02-compare"
	pairs "hanpan/solutions/03-pairs"
)

// Run judges five deals.
func Run(env probekit.Env) error {
	for range 5 {
		a, b, c, d := 1+env.Rand.IntN(11), 1+env.Rand.IntN(11), 1+env.Rand.IntN(11), 1+env.Rand.IntN(11)
		fmt.Fprintf(env.Out, "%2d %2d  against  %2d %2d   %s: %s.\n", a, b, c, d, compare.Announce(pairs.Judge(a, b, c, d)), pairs.Reason(a, b, c, d))
	}
	return nil
}
