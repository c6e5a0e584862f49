package main

import (
	"fmt"
	"time"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	gostop "hanpan/solutions/39-gostop"
)

const stepPause = 500 * time.Millisecond

var seatNames = [2]string{you: "you", rival: "computer"}

// show prints one labelled line.
func show[T any](label string, value T) {
	fmt.Printf("%s: %v\n", label, value)
}

func showStep(v dealing.View) {
	fmt.Printf("Step: %d, pile %d, face down %d, computer %d\n", v.Step, v.Pile, v.FaceDown, v.OtherHand)
	show("Hand", v.Hand)
	if v.Step == dealing.TurnUpStep {
		show("Turned up", v.Slots)
	}
	time.Sleep(stepPause)
}

func showTable(t capture.Table, hand flowers.Set) {
	show("Floor", t.Floor)
	show("Captured by you", t.Captured[you])
	show("Captured by computer", t.Captured[rival])
	show("Hand", hand)
}

func showEvents(events []capture.Event) {
	for _, e := range events {
		fmt.Printf("  (%s %v)\n", e.Kind, e.Cards)
	}
}

func showBill(bill gostop.Bill) {
	for _, line := range bill.Lines() {
		fmt.Printf("  %5s  %s\n", line.Amount, line.Name)
	}
}

func showEnding(ending string) {
	show("Ending", ending)
}

func showWin(ending string, winner dealing.Seat, payout int) {
	showEnding(ending)
	show("Winner", seatNames[winner])
	show("Loser pays", payout)
}
