// Task 3: the place is used as the position, and 1 is taken from the card. The -1
// belongs inside the square brackets.
package arrays

func Pick(row [3]int, place int) int {
	if place < 1 || place > len(row) {
		return 0
	}
	return row[place] - 1
}
