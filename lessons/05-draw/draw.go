// Package draw draws the numbers of a round at random.
package draw

import (
	"math/rand/v2"

	hands "hanpan/lessons/04-hands"
)

// Highest is the highest number in the game. The lowest is 1.
const Highest = 11

// Number returns a number from 1 to Highest, each as likely as any other.
func Number(r *rand.Rand) int {
	// TODO(task 1): players have seen a 0, and nobody has seen an 11.
	return r.IntN(Highest)
}

// Hand returns two numbers, each drawn by itself.
func Hand(r *rand.Rand) hands.Hand {
	// TODO(task 2): every hand is a pair.
	number := Number(r)
	return hands.Hand{number, number}
}

// Deal returns a hand for each side, both drawn from r.
func Deal(r *rand.Rand) hands.Deal {
	// TODO(task 3): the computer holds the same hand in every round.
	own := rand.New(rand.NewPCG(1, 2))
	return hands.Deal{Player: Hand(r), Computer: Hand(own)}
}
