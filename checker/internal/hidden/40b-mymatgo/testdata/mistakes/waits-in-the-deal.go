// Task 1: a Step line is missing where it is due, as when the program waits for Enter or ends before step 9, or the colon after Step is left out.
package main

import (
	"fmt"

	dealing "hanpan/solutions/36-dealing"
)

func showStep(v dealing.View) {
	fmt.Printf("Step: %d, pile %d, face down %d, computer %d\n", v.Step, v.Pile, v.FaceDown, v.OtherHand)
	show("Hand", v.Hand)
	fmt.Scanln()
}
