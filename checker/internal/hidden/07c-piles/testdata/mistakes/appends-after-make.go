// Task 4: the cards come after a row of zeros. make has filled the slice already, and
// append adds behind that. Set the positions with =, or start from an empty slice.
package piles

func Numbered(size int) []int {
	pile := make([]int, size)
	for card := 1; card <= size; card++ {
		pile = append(pile, card)
	}
	return pile
}
