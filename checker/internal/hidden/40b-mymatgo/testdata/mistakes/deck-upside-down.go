// Task 2: the named cards are not dealt in their order, as when the first name is not moved to the very end of the slice.
package main

import (
	"slices"
	"strings"

	flowers "hanpan/solutions/34-flowers"
)

func putOnTop(deck []flowers.Card, names string) ([]flowers.Card, error) {
	sets, err := flowers.Parse(strings.Fields(names)...)
	if err != nil {
		return nil, err
	}
	for _, set := range sets {
		for card := range set.All() {
			i := slices.Index(deck, card)
			deck = append(slices.Delete(deck, i, i+1), card)
		}
	}
	return deck, nil
}
