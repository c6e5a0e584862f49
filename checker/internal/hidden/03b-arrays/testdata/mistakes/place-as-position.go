// Task 4: the place is used as the position. Places count from 1, and positions from 0.
package arrays

func Replace(row [3]int, place, card int) [3]int {
	row[place] = card
	return row
}
