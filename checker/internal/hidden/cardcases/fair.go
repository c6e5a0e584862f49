package cardcases

import (
	"math"
	"slices"

	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
)

// Uneven reports whether counts that should be equally likely are further
// apart than luck can explain. freedom is the number of them that can vary
// independently.
//
// It is a chi-squared test. The limit is Laurent and Massart's tail bound for
// a chance of e^-30, so about one fair run in 10^13 is called uneven.
func Uneven(counts []int, freedom int) bool {
	const surprise = 30
	sum := 0
	for _, count := range counts {
		sum += count
	}
	mean, chi := float64(sum)/float64(len(counts)), 0.0
	for _, count := range counts {
		chi += (float64(count) - mean) * (float64(count) - mean) / mean
	}
	return chi > float64(freedom)+2*math.Sqrt(float64(freedom*surprise))+2*surprise
}

// FairPlaces returns an error unless orders, which holds many orders of the
// cards 0 to 51 at one byte a card, puts every card in every place about
// equally often.
func FairPlaces(orders string, name func(card int) string) error {
	const size = cards.PerDeck
	counts := make([]int, size*size)
	for i, card := range []byte(orders) {
		if card >= size {
			return lang.Error("card {card} came up, which is not in the deck", card)
		}
		counts[i%size*size+int(card)]++
	}
	// Each order fills every row and column once, which scales the statistic
	// by 52/51: its mean is 52*51.
	if !Uneven(counts, size*(size-1)) {
		return nil
	}
	most := slices.Index(counts, slices.Max(counts))
	return lang.Error("in {runs} runs, {card} came at position {position} in {times} of them, where about {fair} would be fair",
		len(orders)/size, name(most%size), most/size, counts[most], len(orders)/size/size)
}
