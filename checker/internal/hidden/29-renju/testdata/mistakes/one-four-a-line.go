// Task 2: any two points that make five count as an open four. It must also be
// four in a row.
package renju

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func isOpenFour(b grid.Board, p grid.Point, d five.Direction) bool {
	return len(FivePoints(b, p, d)) == 2
}
