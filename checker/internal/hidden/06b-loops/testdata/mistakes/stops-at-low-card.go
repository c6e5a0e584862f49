// Task 2: the first low card ends the adding. break and return leave the loop, while
// continue skips only one card.
package loops

func HighTotal(row [5]int) int {
	total := 0
	for i := 0; i < len(row); i++ {
		if row[i] < 7 {
			break
		}
		total += row[i]
	}
	return total
}
