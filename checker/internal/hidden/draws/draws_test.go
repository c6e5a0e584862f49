package draws

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hanpan/checker/internal/judge"
)

func TestTallyTellsAFairDealFromACrookedOne(t *testing.T) {
	traits := []Trait{
		{Name: "a 0", Has: func(card int, _ []int) bool { return card == 0 }},
		{Name: "a repeat", Has: func(card int, hand []int) bool { return slices.Contains(hand, card) }},
	}
	shuffled := func(r *rand.Rand) []int { order := r.Perm(6); return []int{order[0] / 2, order[1] / 2} }
	for _, c := range []struct {
		name string
		deal func(*rand.Rand) []int
		fair bool
	}{
		{"a shuffled deck", shuffled, true},
		{"the first card is put back", func(r *rand.Rand) []int { return []int{r.IntN(3), r.IntN(3)} }, false},
		{"the lower card comes first", func(r *rand.Rand) []int { return slices.Sorted(slices.Values(shuffled(r))) }, false},
	} {
		verdict, err := judge.Custom(1, "fair", "", func(check *judge.T) {
			tally := NewTally([]int{2, 2, 2}, traits)
			for range 2000 {
				hand := c.deal(check.Rand)
				tally.NewRound()
				tally.Draw("the first card", hand[:1])
				tally.Draw("the second card", hand)
			}
			tally.MustBeFair(check, "Shuffle.")
		}).Run(nil, 1)
		if err != nil || (verdict == nil) != c.fair {
			t.Errorf("%s: got %+v, %v; want fair = %t", c.name, verdict, err, c.fair)
		}
	}
}
