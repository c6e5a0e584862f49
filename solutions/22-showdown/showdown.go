// Package showdown decides who wins under the full rules of seotda.
package showdown

import (
	"cmp"
	"slices"

	hwatu "hanpan/solutions/20-hwatu"
	ranks "hanpan/solutions/21-ranks"
)

// Score returns the hand's score under the full rules, leaving its power aside.
func Score(h Hand) int {
	switch {
	case h.Has(1, hwatu.Gwang) && h.Has(3, hwatu.Gwang):
		return Gwang13
	case h.Has(1, hwatu.Gwang) && h.Has(8, hwatu.Gwang):
		return Gwang18
	case h.Has(3, hwatu.Gwang) && h.Has(8, hwatu.Gwang):
		return Gwang38
	}
	return ranks.ScoreCards(h)
}

// PowerOf returns the hand's power, or NoPower.
func PowerOf(h Hand) Power {
	switch {
	case h.Has(4, hwatu.Yeol) && h.Has(7, hwatu.Yeol):
		return AmhaengEosa
	case h.Has(3, hwatu.Gwang) && h.Has(7, hwatu.Yeol):
		return TtaengJabi
	case h.Has(4, hwatu.Yeol) && h.Has(9, hwatu.Yeol):
		return Meongteongguri
	case h.Months() == ranks.Months{Low: 4, High: 9}:
		return Gusa
	}
	return NoPower
}

// ByScore returns a copy of hands with the highest score first. Hands with
// equal scores keep their order.
func ByScore(hands []Hand) []Hand {
	sorted := slices.Clone(hands)
	slices.SortStableFunc(sorted, func(a, b Hand) int {
		return cmp.Compare(Score(b), Score(a))
	})
	return sorted
}

// Judge decides a showdown among one or more hands that share no card.
func Judge(hands []Hand) Verdict {
	var scores []int
	var powers []Power
	for _, h := range hands {
		scores = append(scores, Score(h))
		powers = append(powers, PowerOf(h))
	}
	top := slices.Max(scores)

	switch {
	case (top == Gwang13 || top == Gwang18) && slices.Contains(powers, AmhaengEosa):
		return Verdict{Result: Win, Winners: []int{slices.Index(powers, AmhaengEosa)}, Power: AmhaengEosa}
	case top <= NineTtaeng && slices.Contains(powers, Meongteongguri):
		return Verdict{Result: Replay, Power: Meongteongguri}
	case top > Alli && top <= NineTtaeng && slices.Contains(powers, TtaengJabi):
		return Verdict{Result: Win, Winners: []int{slices.Index(powers, TtaengJabi)}, Power: TtaengJabi}
	case top <= Alli && slices.Contains(powers, Gusa):
		return Verdict{Result: Replay, Power: Gusa}
	}

	var winners []int
	for i, score := range scores {
		if score == top {
			winners = append(winners, i)
		}
	}
	if len(winners) > 1 {
		return Verdict{Result: Tie, Winners: winners}
	}
	return Verdict{Result: Win, Winners: winners}
}
