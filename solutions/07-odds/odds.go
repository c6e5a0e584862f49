// Package odds finds the exact odds of two-card by trying every deal.
package odds

import (
	hands "hanpan/solutions/04-hands"
	twocard "hanpan/solutions/06-twocard"
)

// Ways returns how many hands of numbers from 1 to highest add up to sum.
func Ways(sum, highest int) int {
	ways := 0
	for a := 1; a <= highest; a++ {
		for b := 1; b <= highest; b++ {
			if a+b == sum {
				ways++
			}
		}
	}
	return ways
}

// Against returns how the player's hand does against every hand of numbers
// from 1 to highest.
func Against(player hands.Hand, highest int) twocard.Tally {
	var tally twocard.Tally
	for a := 1; a <= highest; a++ {
		for b := 1; b <= highest; b++ {
			deal := hands.Deal{Player: player, Computer: hands.Hand{a, b}}
			tally = tally.Add(deal.Result())
		}
	}
	return tally
}

// AllDeals returns how the player does over every deal of numbers from 1 to
// highest.
func AllDeals(highest int) twocard.Tally {
	var total twocard.Tally
	for a := 1; a <= highest; a++ {
		for b := 1; b <= highest; b++ {
			tally := Against(hands.Hand{a, b}, highest)
			total.Wins += tally.Wins
			total.Losses += tally.Losses
			total.Draws += tally.Draws
		}
	}
	return total
}

// Percent returns part as a percentage of whole, or 0 when whole is 0.
func Percent(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return 100 * float64(part) / float64(whole)
}
