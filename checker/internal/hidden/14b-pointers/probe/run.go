package probe

import (
	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	pointers "hanpan/solutions/14b-pointers"
)

// Run makes the richest of three players pay a bet that doubles each round.
func Run(env probekit.Env) error {
	players := []pointers.Player{{Name: "Ara"}, {Name: "Bo"}, {Name: "Chul"}}
	for seat := range players {
		players[seat].Chips = 50 + env.Rand.IntN(30)
	}
	env.Say("The richest player pays, and then the bet doubles.\n")
	show := func(event lang.Message) { env.Say("{event:-22s}{players}", event, players) }
	show("At the start:")
	bet := 5
	for range 5 {
		richest := pointers.Richest(players)
		if richest == nil || richest.Name == "" {
			env.Say("Your Richest finds nobody yet: that is task 3.")
			return nil
		}
		if richest.Pay(bet) {
			show(lang.With("{name} pays {bet}:", richest.Name, bet))
		} else {
			show(lang.With("{name} cannot pay {bet}:", richest.Name, bet))
		}
		pointers.Double(&bet)
	}
	return nil
}
