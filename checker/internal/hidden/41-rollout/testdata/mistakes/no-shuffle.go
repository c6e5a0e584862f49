// Task 1: every guess is the same, with the unseen cards in order. That happens without a
// shuffle, and also if it swaps nothing or mixes a slice that is not shared out.
package rollout

import (
	"math/rand/v2"
	"slices"

	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
)

func Guess(v matgo.View, r *rand.Rand) matgo.Game {
	unseen := slices.Collect(v.Unseen.All())

	other := v.Seat.Other()
	g := matgo.Game{Public: v.Public, Pile: unseen[:v.Pile]}
	g.Hands[v.Seat] = v.Hand
	g.Hands[other] = v.Players[other].Shown | flowers.SetOf(unseen[v.Pile:]...)
	return g
}
