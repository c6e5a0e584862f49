// Task 2: positions are compared in place of cards. With one variable, range gives the
// position; the card is the second variable.
package piles

func Count(pile []int, value int) int {
	count := 0
	for card := range pile {
		if card == value {
			count++
		}
	}
	return count
}
