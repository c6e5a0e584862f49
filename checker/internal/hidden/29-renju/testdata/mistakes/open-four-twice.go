// Task 2: an open four counts as two fours, one for each end.
package renju

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func Fours(b grid.Board, p grid.Point, d five.Direction) int {
	return len(FivePoints(b, p, d))
}
