// Task 3: a card that equals the limit is left out. < leaves it out, and <= takes it in.
package piles

func AtMost(pile []int, limit int) []int {
	var kept []int
	for _, card := range pile {
		if card < limit {
			kept = append(kept, card)
		}
	}
	return kept
}
