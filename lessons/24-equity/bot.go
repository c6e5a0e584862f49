// Given: what a bot sees, its chances at a table, and two bots to beat.

package equity

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	hwatu "hanpan/lessons/20-hwatu"
	showdown "hanpan/lessons/22-showdown"
	betting "hanpan/lessons/23-betting"
)

// View is all that a bot may know: its own one or two cards, and the betting.
type View struct {
	Cards []hwatu.Card
	Round *betting.Round
}

// Rivals returns how many other seats are still in.
func (v View) Rivals() int { return len(v.Round.StillIn()) - 1 }

// Bot chooses a legal action for the seat on turn.
type Bot func(v View, r *rand.Rand) betting.Action

// Caller is a bot that never raises and never folds.
func Caller(v View, _ *rand.Rand) betting.Action {
	if v.Round.High() == 0 {
		return betting.Check
	}
	return betting.Call
}

// Random is a bot that makes any legal action.
func Random(v View, r *rand.Rand) betting.Action {
	legal := v.Round.Legal()
	return legal[r.IntN(len(legal))]
}

// Raiser is a bot that raises whenever it may, and otherwise calls. It picks
// the size at random, so that the size says nothing about its cards.
func Raiser(v View, r *rand.Rand) betting.Action {
	raises := slices.DeleteFunc(v.Round.Legal(), func(a betting.Action) bool { return !a.Raises() })
	if len(raises) == 0 {
		return Caller(v, r)
	}
	return raises[r.IntN(len(raises))]
}

// Chance returns the share of the pot that one or two cards can expect against
// some rivals. It is exact for one rival. For more it is an estimate, which
// takes the rivals one after another, and so rates a gusa too low.
func Chance(cards []hwatu.Card, rivals int) float64 {
	if len(cards) == 2 {
		return math.Pow(equities()[showdown.Hand(cards)], float64(rivals))
	}
	seconds := hwatu.Without(cards)
	sum := 0.0
	for _, second := range seconds {
		sum += Chance([]hwatu.Card{cards[0], second}, rivals)
	}
	return sum / float64(len(seconds))
}

// equities works out every hand's equity once, when it is first needed.
var equities = sync.OnceValue(func() map[showdown.Hand]float64 {
	table := map[showdown.Hand]float64{}
	for h := range Hands(hwatu.Deck()) {
		share := Equity(h)
		table[h], table[showdown.Hand{h[1], h[0]}] = share, share
	}
	return table
})
