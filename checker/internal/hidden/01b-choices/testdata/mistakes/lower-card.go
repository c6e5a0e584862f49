// Task 1: the lower card is returned. a > b holds when a is the higher one.
package choices

func Higher(a, b int) int {
	if a < b {
		return a
	}
	return b
}
