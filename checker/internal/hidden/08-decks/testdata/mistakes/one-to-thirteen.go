// Task 1: the values run from 1 to 13. After 9 come 10, 10, 10 and 11.
package decks

func New() []int {
	var deck []int
	for range 4 {
		for i := range 13 {
			deck = append(deck, i+1)
		}
	}
	return deck
}
