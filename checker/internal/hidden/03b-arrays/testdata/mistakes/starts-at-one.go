// Task 1: the middle card is added in place of the first. The first card is at position 0.
package arrays

func Ends(row [3]int) int { return row[1] + row[2] }
