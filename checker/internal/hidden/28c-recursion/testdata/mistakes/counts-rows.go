// Task 1: the rows are counted, and not their stones. The step adds the whole bottom row.
package recursion

func Triangle(rows int) int {
	if rows == 0 {
		return 0
	}
	return 1 + Triangle(rows-1)
}
