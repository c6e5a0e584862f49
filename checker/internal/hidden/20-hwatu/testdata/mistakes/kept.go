// Task 2: the cards that are gone are the ones that are kept. Append a card
// when it is not in the set.
package hwatu

func Without(gone []Card) []Card {
	isGone := map[Card]bool{}
	for _, c := range gone {
		isGone[c] = true
	}
	var rest []Card
	for _, c := range Deck() {
		if isGone[c] {
			rest = append(rest, c)
		}
	}
	return rest
}
