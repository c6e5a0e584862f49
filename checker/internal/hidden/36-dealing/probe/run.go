package probe

import (
	"bufio"
	"fmt"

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
	fmt.Fprintln(env.Out, "You lead. Press Enter for each step of the deal.")
	for step := range dealing.LastStep + 1 {
		if step > 0 {
			in.Scan()
			d.Advance()
		}
		v := d.View(0)
		fmt.Fprintf(env.Out, "Step %d. Pile: %d. Opponent's hand: %d.\n", v.Step, v.Pile, v.OtherHand)
		fmt.Fprintf(env.Out, "  Your hand: %v\n", v.Hand)
		if v.FaceDown != 0 {
			fmt.Fprintf(env.Out, "  Floor: %d cards, face down\n", v.FaceDown)
		}
		if v.Slots != (dealing.View{}).Slots {
			fmt.Fprintf(env.Out, "  Floor: %v\n", v.Slots)
		}
		for i, group := range v.Groups {
			if group != 0 {
				fmt.Fprintf(env.Out, "  Month %d: %v\n", i+1, group)
			}
		}
		if v.Captured[0]|v.Captured[1] != 0 {
			fmt.Fprintf(env.Out, "  Bonus cards: %v for you, %v for the opponent\n", v.Captured[0], v.Captured[1])
		}
	}
	return nil
}
