// Task 1: the kept items are written over the caller's slice. Start from a new
// one.
package floor

func Keep[T any](items []T, wanted func(T) bool) []T {
	kept := items[:0]
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
