// Task 2: only a nil pile counts as empty. A pile that has been emptied is not nil, so ask for its len.
package floor

func Pop[T any](pile *[]T) (T, bool) {
	if *pile == nil {
		var zero T
		return zero, false
	}
	last := len(*pile) - 1
	item := (*pile)[last]
	*pile = (*pile)[:last]
	return item, true
}
