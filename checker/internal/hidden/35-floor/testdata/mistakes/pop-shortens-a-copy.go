// Task 2: the caller's pile does not get shorter. That happens if the shorter slice is
// not assigned to *pile, and also if it is cut at its length and not one before.
package floor

func Pop[T any](pile *[]T) (T, bool) {
	if len(*pile) == 0 {
		var zero T
		return zero, false
	}
	last := len(*pile) - 1
	item := (*pile)[last]
	return item, true
}
