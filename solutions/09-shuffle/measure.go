// Given: the experiment behind "hanpan run 09". You need not change it.

package shuffle

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
)

// Measure shuffles three cards 60,000 times, and writes a chart of how often
// each of their six orders came up.
func Measure(out io.Writer, r *rand.Rand) {
	const shuffles, perMark = 60_000, 250
	orders := [][]int{{1, 2, 3}, {1, 3, 2}, {2, 1, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}}
	counts := make([]int, len(orders))
	for range shuffles {
		deck := []int{1, 2, 3}
		Deck(deck, r)
		i := slices.IndexFunc(orders, func(order []int) bool { return slices.Equal(order, deck) })
		if i < 0 {
			fmt.Fprintf(out, "A shuffle turned [1 2 3] into %v: a card is lost. Look at Swap first.\n", deck)
			return
		}
		counts[i]++
	}
	for i, order := range orders {
		fmt.Fprintf(out, "%v %6d %s\n", order, counts[i], strings.Repeat("#", min(counts[i]/perMark, 60)))
	}
	fmt.Fprintf(out, "Bias: %.3f. A fair shuffle stays under about 0.05.\n", Bias(counts))
}
