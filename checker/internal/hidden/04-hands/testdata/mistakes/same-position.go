// Task 1: the number at position 1 is added twice. The first number is at position 0.
package hands

func (h Hand) Sum() int {
	return h[1] + h[1]
}
