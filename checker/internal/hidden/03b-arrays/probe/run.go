package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	arrays "hanpan/solutions/03b-arrays"
)

// Run deals a row and tries each function on it.
func Run(env probekit.Env) error {
	cards := env.Rand.Perm(11)
	row := [3]int{cards[0] + 1, cards[1] + 1, cards[2] + 1}
	place, card := 1+env.Rand.IntN(len(row)), cards[3]+1
	fmt.Fprintln(env.Out, "The row:", row)
	fmt.Fprintln(env.Out, "Its ends add up to", arrays.Ends(row))
	fmt.Fprintln(env.Out, "Turned round:", arrays.Reversed(row))
	fmt.Fprintf(env.Out, "The card in place %d: %d\n", place, arrays.Pick(row, place))
	_, err := fmt.Fprintf(env.Out, "With %d in that place: %v\n", card, arrays.Replace(row, place, card))
	return err
}
