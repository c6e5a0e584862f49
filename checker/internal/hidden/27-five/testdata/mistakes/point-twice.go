// Task 3: the point itself is counted twice, once for each direction.
package five

import grid "hanpan/solutions/26-grid"

func Run(b grid.Board, p grid.Point, d Direction, s grid.Stone) int {
	return Beyond(b, p, d.Back(), s) + 2 + Beyond(b, p, d, s)
}
