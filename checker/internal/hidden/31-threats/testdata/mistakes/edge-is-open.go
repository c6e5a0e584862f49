// Task 1: the edge counts as an open end. At calls a point off the board empty,
// so ask Free.
package threats

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func ShapeAt(b grid.Board, p grid.Point, d five.Direction, s grid.Stone) Shape {
	shape := Shape{Length: five.Run(b, p, d, s)}
	for _, end := range five.Ends(b, p, d, s) {
		if b.At(end) == grid.Empty {
			shape.Open++
		}
	}
	return shape
}
