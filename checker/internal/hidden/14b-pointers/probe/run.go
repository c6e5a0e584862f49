package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	pointers "hanpan/solutions/14b-pointers"
)

// Run makes the richest of three players pay a bet that doubles each round.
func Run(env probekit.Env) error {
	players := []pointers.Player{{Name: "Ara"}, {Name: "Bo"}, {Name: "Chul"}}
	for seat := range players {
		players[seat].Chips = 50 + env.Rand.IntN(30)
	}
	fmt.Fprintf(env.Out, "The richest player pays, and then the bet doubles.\n\n%-22s%v\n", "At the start:", players)
	bet := 5
	for range 5 {
		richest := pointers.Richest(players)
		if richest == nil || richest.Name == "" {
			fmt.Fprintln(env.Out, "Your Richest finds nobody yet: that is task 3.")
			return nil
		}
		verb := "cannot pay"
		if richest.Pay(bet) {
			verb = "pays"
		}
		fmt.Fprintf(env.Out, "%-22s%v\n", fmt.Sprintf("%s %s %d:", richest.Name, verb, bet), players)
		pointers.Double(&bet)
	}
	return nil
}
