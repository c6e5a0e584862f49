// Package scoring counts matgo's base points.
package scoring

import flowers "hanpan/solutions/34-flowers"

// Best scores the cards with the cup where it gives more base points, and as
// a yeol if both places give the same.
func Best(captured flowers.Set) Score {
	asYeol, asPi := Count(captured, false), Count(captured, true)
	if asPi.Base() > asYeol.Base() {
		return asPi
	}
	return asYeol
}
