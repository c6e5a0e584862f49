package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	sum "hanpan/solutions/01-sum"
)

// Run deals two hands and shows them.
func Run(env probekit.Env) error {
	a, b, c, d := 1+env.Rand.IntN(11), 1+env.Rand.IntN(11), 1+env.Rand.IntN(11), 1+env.Rand.IntN(11)
	_, err := fmt.Fprintf(env.Out, "%s\n%s\nYour lead: %d\n", sum.Line("You", a, b), sum.Line("Computer", c, d), sum.Lead(a, b, c, d))
	return err
}
