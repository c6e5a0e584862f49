// Package odds finds the exact odds of two-card by trying every deal.
package odds

import (
	hands "hanpan/lessons/04-hands"
	twocard "hanpan/lessons/06-twocard"
)

// Ways returns how many hands of numbers from 1 to highest add up to sum.
func Ways(sum, highest int) int {
	// TODO(task 1): try every first number with every second number.
	return 0
}

// Against returns how the player's hand does against every hand of numbers
// from 1 to highest.
func Against(player hands.Hand, highest int) twocard.Tally {
	// TODO(task 2): judge the player's hand against each hand, and count the results.
	return twocard.Tally{}
}

// AllDeals returns how the player does over every deal of numbers from 1 to
// highest.
func AllDeals(highest int) twocard.Tally {
	// TODO(task 3): add up what Against gives for each hand of the player.
	return twocard.Tally{}
}

// Percent returns part as a percentage of whole, or 0 when whole is 0.
func Percent(part, whole int) float64 {
	// TODO(task 4): divide as float64, not as int.
	return 0
}
