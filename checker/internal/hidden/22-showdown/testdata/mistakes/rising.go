// Task 3: the lowest score comes first. The comparison must be negative when its first
// hand has the higher score.
package showdown

import (
	"cmp"
	"slices"
)

func ByScore(hands []Hand) []Hand {
	sorted := slices.Clone(hands)
	slices.SortStableFunc(sorted, func(a, b Hand) int { return cmp.Compare(Score(a), Score(b)) })
	return sorted
}
