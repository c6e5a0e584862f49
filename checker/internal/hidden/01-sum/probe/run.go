package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	sum "hanpan/solutions/01-sum"
)

// Run deals two hands and shows them.
func Run(env probekit.Env) error {
	a, b, c, d := 1+env.Rand.IntN(11), 1+env.Rand.IntN(11), 1+env.Rand.IntN(11), 1+env.Rand.IntN(11)
	fmt.Fprintf(env.Out, "%s\n%s\n", sum.Line("You", a, b), sum.Line("Computer", c, d))
	env.Say("Your lead: {lead}", sum.Lead(a, b, c, d))
	return nil
}
