// Task 3: a 1 is skipped, but the cards after it still count. That happens with continue,
// or with a break inside a switch, which ends only the switch.
package loops

func UntilOne(row [5]int) int {
	total := 0
	for i := 0; i < len(row); i++ {
		if row[i] == 1 {
			continue
		}
		total += row[i]
	}
	return total
}
