// Task 3: only the stones ahead of the point are counted. Count those behind it
// too.
package five

import grid "hanpan/solutions/26-grid"

func Run(b grid.Board, p grid.Point, d Direction, s grid.Stone) int {
	return 1 + Beyond(b, p, d, s)
}
