// Task 2: only a copy of the slice gets shorter. Assign to *pile.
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
