// Task 2: the first card never counts. Positions start at 0, so the loop must too.
package loops

func HighTotal(row [5]int) int {
	total := 0
	for i := 1; i < len(row); i++ {
		if row[i] >= 7 {
			total += row[i]
		}
	}
	return total
}
