package probe

import (
	"bufio"

	"hanpan/checker/internal/probekit"
	dealing "hanpan/solutions/36-dealing"
)

// Run shows a deal, a step for each line of input, and the rest at its end.
func Run(env probekit.Env) error {
	rules := dealing.Classic
	if env.Rules == string(dealing.Online) {
		rules = dealing.Online
	}
	d := dealing.New(rules, 0, dealing.Shuffled(env.Rand))
	in := bufio.NewScanner(env.In)
	env.Say("You lead. Press Enter for each step of the deal.")
	for step := range dealing.LastStep + 1 {
		if step > 0 {
			in.Scan()
			d.Advance()
		}
		v := d.View(0)
		env.Say("Step {step}. Pile: {pile}. Opponent's hand: {otherHand}.", v.Step, v.Pile, v.OtherHand)
		env.Say("  Your hand: {cards}", v.Hand)
		if v.FaceDown != 0 {
			env.Say("  Floor: {faceDown} cards, face down", v.FaceDown)
		}
		if v.Slots != (dealing.View{}).Slots {
			env.Say("  Floor: {slots}", v.Slots)
		}
		for i, group := range v.Groups {
			if group != 0 {
				env.Say("  Month {month}: {cards}", i+1, group)
			}
		}
		if v.Captured[0]|v.Captured[1] != 0 {
			env.Say("  Bonus cards: {yours} for you, {theirs} for the opponent", v.Captured[0], v.Captured[1])
		}
	}
	return nil
}
