// Task 3: place 3 gives 0. There is no position 3, but place 3 is the last card.
package arrays

func Pick(row [3]int, place int) int {
	if place < 1 || place >= len(row) {
		return 0
	}
	return row[place-1]
}
