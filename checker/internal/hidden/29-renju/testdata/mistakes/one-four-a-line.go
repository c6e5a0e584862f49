// Task 2: two fours on one line count as one. Two points that make five are a single open
// four only if the stones are four in a row.
package renju

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func isOpenFour(b grid.Board, p grid.Point, d five.Direction) bool {
	return len(FivePoints(b, p, d)) == 2
}
