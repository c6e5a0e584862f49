// Task 1: only the second month loses its tens, as in a + b%10. Go works out % before +,
// so put the sum in parentheses.
package bughunt

func Kkeut(a, b int) int {
	return a + b%10
}
