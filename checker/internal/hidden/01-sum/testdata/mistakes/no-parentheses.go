// Task 3: only c is taken away, and d is added. a + b - c + d is worked from left to right,
// so the second sum needs parentheses or a call of Sum.
package sum

func Lead(a, b, c, d int) int {
	return a + b - c + d
}
