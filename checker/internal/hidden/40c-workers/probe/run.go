package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	flowers "hanpan/solutions/34-flowers"
	workers "hanpan/solutions/40c-workers"
)

// Run rates many random hands, and counts each rating.
func Run(env probekit.Env) error {
	const dealt, handSize, poolSize = 100_000, 10, 4
	hands := make([]flowers.Set, dealt)
	for n := range hands {
		for _, id := range env.Rand.Perm(flowers.DeckSize)[:handSize] {
			hands[n] = hands[n].With(flowers.Card(id))
		}
	}
	ratings := workers.RateAll(hands, poolSize, workers.Longest)
	counts := map[int]int{}
	for _, rating := range ratings {
		counts[rating]++
	}
	env.Say("{hands} hands of {size} cards went to {workers} workers, and {ratings} ratings came back.\n", dealt, handSize, poolSize, len(ratings))
	env.Say("Most of one month    Hands")
	for most := 1; most <= 4; most++ {
		fmt.Fprintf(env.Out, "%17d %8d  %4.1f%%\n", most, counts[most], 100*float64(counts[most])/dealt)
	}
	return nil
}
