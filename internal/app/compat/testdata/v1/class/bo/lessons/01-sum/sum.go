// Package sum adds up a hand of two numbers.
package sum

import "fmt"

// Sum returns the sum of a hand's two numbers.
func Sum(a, b int) int {
	return a + c
}

// Line returns a line that shows a hand, such as "Mina: 4 + 7 = 11".
func Line(name string, a, b int) string {
	return fmt.Sprintf("%s: %d + %d = %d", name, a, b, Sum(a, b))
}

// Lead returns how far the hand a, b is ahead of the hand c, d.
// It is negative when the hand a, b is behind.
func Lead(a, b, c, d int) int {
	return Sum(a, b) - Sum(c, d)
}
