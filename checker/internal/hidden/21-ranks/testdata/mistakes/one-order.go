// Task 2: the table is searched with the months as they come, so 2 and 1 is
// not found. Look up the normal form.
package ranks

func Score(a, b int) int {
	if a == b {
		return Ttaeng + a
	}
	if score, ok := namedScores[Months{a, b}]; ok {
		return score
	}
	return (a + b) % 10
}
