package probe

import (
	"slices"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	interfaces "hanpan/solutions/17b-interfaces"
)

const gainsRow lang.Message = "{name:-10v} {ahead:14v} {best:11v} {worst:12v}"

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
	env.Say("{evenings} evenings of {tosses} coin tosses, with a first bet of 5 chips.\n", evenings, tosses)
	env.Say(gainsRow, "", lang.Message("evenings ahead"), lang.Message("best gain"), lang.Message("worst gain"))
	writeGains(env, "steady", steadyGains)
	writeGains(env, "doubler", doublerGains)
	env.Say("\nFor the last evening, your Better names {name:q}.", interfaces.Better(steady, doubler, rounds))
	return nil
}

func writeGains(env probekit.Env, name string, gains []int) {
	ahead := 0
	for _, gain := range gains {
		if gain > 0 {
			ahead++
		}
	}
	env.Say(gainsRow, name, ahead, slices.Max(gains), slices.Min(gains))
}
