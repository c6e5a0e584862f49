// Task 2: the first card is lost, and the last is there twice. Once row[0] has been
// changed, its old card is gone, so build a new array or keep that card in a variable.
package arrays

func Reversed(row [3]int) [3]int {
	row[0] = row[2]
	row[2] = row[0]
	return row
}
