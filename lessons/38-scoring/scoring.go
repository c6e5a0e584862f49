// Package scoring counts matgo's base points.
package scoring

import flowers "hanpan/lessons/34-flowers"

// Best scores the cards with the cup where it gives more base points, and as
// a yeol if both places give the same.
func Best(captured flowers.Set) Score {
	// TODO(task 5): try the cup's other place too.
	return Count(captured, false)
}
