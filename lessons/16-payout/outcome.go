// Given: the ways in which a hand can end. You need not change this file.

package payout

import "fmt"

// Outcome is how a hand ended for the player.
type Outcome int

// The outcomes. Judge never returns Open or Surrendered: the game sets them.
const (
	Open Outcome = iota // still in play
	Bust
	Lose
	Surrendered
	Push
	Win
	Natural
)

// String returns the outcome's name in lower case.
func (o Outcome) String() string {
	names := [...]string{"open", "bust", "lose", "surrendered", "push", "win", "natural"}
	if o < 0 || int(o) >= len(names) {
		return fmt.Sprintf("Outcome(%d)", int(o))
	}
	return names[o]
}

// Premium returns what it costs to insure the bet.
func Premium(bet Money) Money {
	return bet / 2
}
