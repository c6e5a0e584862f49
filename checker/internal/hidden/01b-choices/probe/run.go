package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	choices "hanpan/solutions/01b-choices"
)

// Run deals a hand and says how good it is.
func Run(env probekit.Env) error {
	a, b := 1+env.Rand.IntN(11), 1+env.Rand.IntN(11)
	_, err := fmt.Fprintf(env.Out, "Your cards: %d and %d\nHigher card: %d\nSum %d: %s\nPrize in chips: %d\n",
		a, b, choices.Higher(a, b), a+b, choices.Rate(a+b), choices.Prize(a, b))
	return err
}
