// Task 2: a named hand is found only with its lower month first, so 2 and 1 is missed.
// That happens if the months are looked up as they come, or if Normal does not order them
// yet.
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
