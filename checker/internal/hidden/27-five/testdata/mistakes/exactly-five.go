// Task 4: six in a row do not win. The rule is five or more.
package five

import grid "hanpan/solutions/26-grid"

func Winner(b grid.Board) grid.Stone {
	for row := range b {
		for col, s := range b[row] {
			if s == grid.Empty {
				continue
			}
			for _, d := range Directions() {
				if Run(b, grid.Point{Row: row, Col: col}, d, s) == 5 {
					return s
				}
			}
		}
	}
	return grid.Empty
}
