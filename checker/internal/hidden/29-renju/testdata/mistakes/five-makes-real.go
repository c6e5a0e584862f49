// Task 5: a three is real although the stone that makes its open four also
// makes a five.
package renju

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func (r Rules) isRealThree(b grid.Board, p grid.Point, d five.Direction) bool {
	s := b.At(p)
	for _, next := range OpenFourPoints(b, p, d) {
		if r.Forbid(b, next, s) == nil {
			return true
		}
	}
	return false
}
