// Task 3: the trial stone stays on the board. Take it away after each look.
package renju

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func OpenFourPoints(b grid.Board, p grid.Point, d five.Direction) []grid.Point {
	s := b.At(p)
	var points []grid.Point
	for _, end := range five.Ends(b, p, d, s) {
		if !b.Free(end) {
			continue
		}
		b.Set(end, s)
		if isOpenFour(b, p, d) {
			points = append(points, end)
		}
	}
	return points
}
