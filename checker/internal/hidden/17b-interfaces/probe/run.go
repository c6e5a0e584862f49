package probe

import (
	"fmt"
	"io"
	"slices"

	"hanpan/checker/internal/probekit"
	interfaces "hanpan/solutions/17b-interfaces"
)

// Run lets both bettors play the same evenings of fair coin tosses.
func Run(env probekit.Env) error {
	const evenings, tosses = 10_000, 10
	steady, doubler := interfaces.Steady{Chips: 5}, interfaces.Doubler{First: 5}
	var steadyGains, doublerGains []int
	rounds := make([]bool, tosses)
	for range evenings {
		for i := range rounds {
			rounds[i] = env.Rand.IntN(2) == 0
		}
		steadyGains = append(steadyGains, interfaces.Gain(steady, rounds))
		doublerGains = append(doublerGains, interfaces.Gain(doubler, rounds))
	}
	fmt.Fprintf(env.Out, "%d evenings of %d coin tosses, with a first bet of 5 chips.\n\n", evenings, tosses)
	fmt.Fprintln(env.Out, "           evenings ahead   best gain   worst gain")
	writeGains(env.Out, "steady", steadyGains)
	writeGains(env.Out, "doubler", doublerGains)
	fmt.Fprintf(env.Out, "\nFor the last evening, your Better names %q.\n", interfaces.Better(steady, doubler, rounds))
	return nil
}

func writeGains(out io.Writer, name string, gains []int) {
	ahead := 0
	for _, gain := range gains {
		if gain > 0 {
			ahead++
		}
	}
	fmt.Fprintf(out, "%-10s %14d %11d %12d\n", name, ahead, slices.Max(gains), slices.Min(gains))
}
