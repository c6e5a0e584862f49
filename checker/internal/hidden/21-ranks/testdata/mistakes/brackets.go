// Task 2: % 10 applies to the second month alone. It binds more tightly than
// +, so the sum needs brackets.
package ranks

func Score(a, b int) int {
	if a == b {
		return Ttaeng + a
	}
	if score, ok := namedScores[Normal(a, b)]; ok {
		return score
	}
	return a + b%10
}
