// Task 3: there are exactly n draws, so a repeat is skipped but never made up
// for. Loop until the result has n cards.
package hwatu

import "math/rand/v2"

func DealByRedraw(r *rand.Rand, n int) []Card {
	deck := Deck()
	dealt := map[Card]bool{}
	var cards []Card
	for range n {
		c := deck[r.IntN(len(deck))]
		if !dealt[c] {
			dealt[c] = true
			cards = append(cards, c)
		}
	}
	return cards
}
