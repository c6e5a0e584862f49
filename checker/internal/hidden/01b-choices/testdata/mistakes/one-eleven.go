// Task 3: two 11s earn no more than one. That happens if else if or an early return skips
// the second card, or if = sets the prize where += would add to it.
package choices

func Prize(a, b int) int {
	prize := 1
	if a == 11 {
		prize += 5
	} else if b == 11 {
		prize += 5
	}
	return prize
}
