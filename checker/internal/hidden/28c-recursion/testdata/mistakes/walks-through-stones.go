// Task 2: only the edge ends the walk, and stones count as room.
package recursion

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func Room(b grid.Board, p grid.Point, d five.Direction) int {
	if !b.Inside(p) {
		return 0
	}
	return 1 + Room(b, d.From(p, 1), d)
}
