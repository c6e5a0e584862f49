// Task 1: the old slice itself is returned when every item is wanted. Always
// build a new one.
package floor

func Keep[T any](items []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	if len(kept) == len(items) {
		return items
	}
	return kept
}
