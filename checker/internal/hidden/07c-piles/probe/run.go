package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	piles "hanpan/solutions/07c-piles"
)

// Run deals a hand, and shows which cards it could take without busting.
func Run(env probekit.Env) error {
	hand := []int{6 + env.Rand.IntN(5), 6 + env.Rand.IntN(5)}
	sum := hand[0] + hand[1]
	values := piles.Numbered(11)
	fmt.Fprintf(env.Out, "Your hand: %v = %d\n", hand, sum)
	fmt.Fprintln(env.Out, "Its last card:", piles.Last(hand))
	fmt.Fprintln(env.Out, "Tens in it:", piles.Count(hand, 10))
	fmt.Fprintln(env.Out, "The next card is one of", values)
	_, err := fmt.Fprintln(env.Out, "You stay at 21 or under with", piles.AtMost(values, 21-sum))
	return err
}
