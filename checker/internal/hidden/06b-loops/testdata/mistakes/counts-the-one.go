// Task 3: the 1 itself is counted. That happens if a card is added before it is tested.
package loops

func UntilOne(row [5]int) int {
	total := 0
	for i := 0; i < len(row); i++ {
		total += row[i]
		if row[i] == 1 {
			break
		}
	}
	return total
}
