// Task 2: only your own shapes count. Add those that the other side would make
// on the point.
package threats

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
)

func Score(v renju.View, p grid.Point) int {
	score := 0
	for _, d := range five.Directions() {
		score += 2 * ShapeAt(v.Board, p, d, v.Turn).Worth()
	}
	return score
}
