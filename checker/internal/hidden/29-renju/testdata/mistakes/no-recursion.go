// Task 5: every three is real, even if the stone that makes its open four is
// forbidden. Ask Forbid about that stone.
package renju

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func (r Rules) isRealThree(b grid.Board, p grid.Point, d five.Direction) bool {
	s := b.At(p)
	for _, next := range OpenFourPoints(b, p, d) {
		if !r.MakesFive(b, next, s) {
			return true
		}
	}
	return false
}
