// Package sum adds up a hand of two numbers.
package sum

// Sum returns the sum of a hand's two numbers.
func Sum(a, b int) int {
	// TODO(task 1): return the sum in place of 0.
	return 0
}

// Line returns a line that shows a hand, such as "Mina: 4 + 7 = 11".
func Line(name string, a, b int) string {
	// TODO(task 2): build the line with fmt.Sprintf. Import "fmt" first.
	return ""
}

// Lead returns how far the hand a, b is ahead of the hand c, d.
// It is negative when the hand a, b is behind.
func Lead(a, b, c, d int) int {
	// TODO(task 3): compare the two sums.
	return 0
}
