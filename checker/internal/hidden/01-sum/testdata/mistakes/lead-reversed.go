// Task 3: the first hand is taken from the second. The lead is positive when the first hand
// is ahead.
package sum

func Lead(a, b, c, d int) int {
	return Sum(c, d) - Sum(a, b)
}
