// Package twocards lists the hands and deals of two-card, for that chapter's hidden tests.
package twocards

import (
	"fmt"
	"math/rand/v2"

	"hanpan/internal/lang"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	twocard "hanpan/solutions/06-twocard"
)

// Highest is the highest number on a card.
const Highest = 11

// Hands returns all 121 hands.
func Hands(*rand.Rand) [][2]int {
	var all [][2]int
	for i := range Highest * Highest {
		all = append(all, [2]int{i/Highest + 1, i%Highest + 1})
	}
	return all
}

// Deals returns all 14,641 deals, as the player's numbers and then the computer's.
func Deals(*rand.Rand) [][4]int {
	hands := Hands(nil)
	all := make([][4]int, 0, len(hands)*len(hands))
	for _, player := range hands {
		for _, computer := range hands {
			all = append(all, [4]int{player[0], player[1], computer[0], computer[1]})
		}
	}
	return all
}

// Call2 shows a call with two numbers.
func Call2(name string) func([2]int) string {
	return func(n [2]int) string { return fmt.Sprintf("%s(%d, %d)", name, n[0], n[1]) }
}

// Call4 shows a call with four numbers.
func Call4(name string) func([4]int) string {
	return func(n [4]int) string { return fmt.Sprintf("%s(%d, %d, %d, %d)", name, n[0], n[1], n[2], n[3]) }
}

// ShowHand shows a hand as it is written in Go.
func ShowHand(h [2]int) string { return fmt.Sprintf("Hand{%d, %d}", h[0], h[1]) }

// ShowDeal shows a deal as it is written in Go.
func ShowDeal(n [4]int) string {
	return fmt.Sprintf("Deal{Player: %s, Computer: %s}", ShowHand(hands.Hand{n[0], n[1]}), ShowHand(hands.Hand{n[2], n[3]}))
}

// ShowResult shows a result by its constant's name.
func ShowResult(r compare.Result) string {
	if r < compare.Draw || r > compare.ComputerWins {
		return lang.Text("{number}, which is no result", int(r))
	}
	return []string{"Draw", "PlayerWins", "ComputerWins"}[r]
}

// ShowTally shows a tally as it is written in Go.
func ShowTally(t twocard.Tally) string {
	return fmt.Sprintf("Tally{Wins: %d, Losses: %d, Draws: %d}", t.Wins, t.Losses, t.Draws)
}
