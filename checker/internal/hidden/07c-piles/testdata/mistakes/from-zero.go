// Task 4: the cards start at 0. Positions do, but each card is one more than its position.
package piles

func Numbered(size int) []int {
	pile := make([]int, size)
	for i := range pile {
		pile[i] = i
	}
	return pile
}
