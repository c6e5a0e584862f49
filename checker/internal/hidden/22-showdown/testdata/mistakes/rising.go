// Task 3: the lowest score comes first. Swap the arguments of cmp.Compare.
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
