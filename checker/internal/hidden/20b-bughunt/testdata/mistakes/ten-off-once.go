// Task 1: a sum of 10 is mended, but 10 is still taken off only once. Has your test a row
// for the highest sum?
package bughunt

func Kkeut(a, b int) int {
	sum := a + b
	if sum >= 10 {
		sum -= 10
	}
	return sum
}
