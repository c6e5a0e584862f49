// Task 1: every triangle has one stone too many, as when the base case gives 1 for no rows.
package recursion

func Triangle(rows int) int {
	if rows == 0 {
		return 1
	}
	return rows + Triangle(rows-1)
}
