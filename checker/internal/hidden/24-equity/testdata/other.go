package equity

import (
	"iter"
	"math/rand/v2"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
)

func Hands(cards []hwatu.Card) iter.Seq[showdown.Hand] {
	return func(yield func(showdown.Hand) bool) {
		more := true
		for i := len(cards) - 1; i > 0; i-- {
			for j := 0; j < i && more; j++ {
				more = yield(showdown.Hand{cards[i], cards[j]})
			}
		}
	}
}

func Equity(mine showdown.Hand) float64 {
	halves := 0
	for theirs := range Hands(hwatu.Without(mine[:])) {
		if winners := showdown.Judge([]showdown.Hand{theirs, mine}).Winners; len(winners) == 1 {
			halves += 2 * winners[0]
		} else {
			halves++
		}
	}
	return float64(halves) / 306
}

func PotOdds(cost, pot int) float64 { return 1 - float64(pot)/float64(pot+cost) }

// Choose goes by the score alone, and keeps its promises only narrowly.
func Choose(v View, r *rand.Rand) betting.Action {
	score := 5
	if len(v.Cards) == 2 {
		score = showdown.Score(showdown.Hand(v.Cards))
	}
	roll, open := r.IntN(100), v.Round.High() == 0
	switch {
	case (score > 20 && roll < 55 || open && roll < 5) && v.Round.Vet(betting.Half) == nil:
		return betting.Half
	case open:
		return betting.Check
	case score < 5 && roll < 55:
		return betting.Die
	}
	return betting.Call
}
