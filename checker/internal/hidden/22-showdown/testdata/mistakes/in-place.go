// Task 3: the caller's own slice is sorted. Assigning a slice does not copy
// its elements; slices.Clone does.
package showdown

import (
	"cmp"
	"slices"
)

func ByScore(hands []Hand) []Hand {
	sorted := hands
	slices.SortStableFunc(sorted, func(a, b Hand) int { return cmp.Compare(Score(b), Score(a)) })
	return sorted
}
