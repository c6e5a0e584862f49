// Task 3: the sort is not stable, so equal scores change places in a long
// slice. Use slices.SortStableFunc.
package showdown

import (
	"cmp"
	"slices"
)

func ByScore(hands []Hand) []Hand {
	sorted := slices.Clone(hands)
	slices.SortFunc(sorted, func(a, b Hand) int { return cmp.Compare(Score(b), Score(a)) })
	return sorted
}
