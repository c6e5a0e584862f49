// A second right answer: the slices package, and a search for each month.
package floor

import "slices"

func Keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

func Pop[T any](pile *[]T) (item T, ok bool) {
	if n := len(*pile); n > 0 {
		item, ok = (*pile)[n-1], true
		*pile = slices.Delete(*pile, n-1, n)
	}
	return item, ok
}

func ByMonth(slots []Slot) (groups Groups) {
	for i := range groups {
		for _, slot := range Keep(slots, func(s Slot) bool { return s.Full && s.Card.Month() == i+1 }) {
			groups[i] = groups[i].With(slot.Card)
		}
	}
	return groups
}
