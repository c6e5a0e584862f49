// Package floor sorts the cards that lie face up on a matgo table.
package floor

// Keep returns a new slice of the items that wanted accepts, in their order.
func Keep[T any](items []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Pop takes the last item off a pile and returns it. From an empty pile it
// returns the zero value and false.
func Pop[T any](pile *[]T) (T, bool) {
	items := *pile
	if len(items) == 0 {
		var zero T
		return zero, false
	}
	last := len(items) - 1
	*pile = items[:last]
	return items[last], true
}

// ByMonth groups the cards in the slots. Empty slots and bonus cards are in
// no group.
func ByMonth(slots []Slot) Groups {
	var groups Groups
	for _, slot := range slots {
		month := slot.Card.Month()
		if slot.Full && month != 0 {
			groups[month-1] = groups[month-1].With(slot.Card)
		}
	}
	return groups
}
