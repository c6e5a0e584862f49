// Package draw draws the numbers of a round at random.
package draw

import (
	"math/rand/v2"

	hands "hanpan/solutions/04-hands"
)

// Highest is the highest number in the game. The lowest is 1.
const Highest = 11

// Number returns a number from 1 to Highest, each as likely as any other.
func Number(r *rand.Rand) int {
	return r.IntN(Highest) + 1
}

// Hand returns two numbers, each drawn by itself.
func Hand(r *rand.Rand) hands.Hand {
	return hands.Hand{Number(r), Number(r)}
}

// Deal returns a hand for each side, both drawn from r.
func Deal(r *rand.Rand) hands.Deal {
	return hands.Deal{Player: Hand(r), Computer: Hand(r)}
}
