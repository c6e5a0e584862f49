// Task 2: an empty pile says true, so its zero value passes for a card.
package floor

func Pop[T any](pile *[]T) (T, bool) {
	if len(*pile) == 0 {
		var zero T
		return zero, true
	}
	last := len(*pile) - 1
	item := (*pile)[last]
	*pile = (*pile)[:last]
	return item, true
}
