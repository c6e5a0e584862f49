// Task 1: the program waits for input before all nine Step lines have come, as with a pause for Enter.
package main

import (
	"fmt"

	dealing "hanpan/solutions/36-dealing"
)

func showStep(v dealing.View) {
	fmt.Printf("Step: %d, pile %d, face down %d, computer %d\n", v.Step, v.Pile, v.FaceDown, v.OtherHand)
	show("Hand", v.Hand)
	if v.Step == dealing.TurnUpStep {
		show("Turned up", v.Slots)
	}
	fmt.Scanln()
}
