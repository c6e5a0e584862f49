// Task 1: the cards that the opponent has shown are missing from their hand.
package rollout

import (
	"math/rand/v2"
	"slices"

	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
)

func Guess(v matgo.View, r *rand.Rand) matgo.Game {
	unseen := slices.Collect(v.Unseen.All())
	r.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })

	other := v.Seat.Other()
	g := matgo.Game{Public: v.Public, Pile: unseen[:v.Pile]}
	g.Hands[v.Seat] = v.Hand
	g.Hands[other] = flowers.SetOf(unseen[v.Pile:]...)
	return g
}
