// Task 1: a card is compared only with the one just before it. Remember all
// the earlier cards in a set.
package hwatu

func Repeated(cards []Card) (Card, bool) {
	for i := 1; i < len(cards); i++ {
		if cards[i] == cards[i-1] {
			return cards[i], true
		}
	}
	return Card{}, false
}
