// Package five finds stones in a row.
package five

import grid "hanpan/solutions/26-grid"

// Directions returns one direction for each of the four lines through a
// point: across, down and the two diagonals.
func Directions() [4]Direction {
	return [4]Direction{
		{Down: 0, Right: 1},
		{Down: 1, Right: 0},
		{Down: 1, Right: 1},
		{Down: 1, Right: -1},
	}
}

// Beyond counts the stones of side s that follow p in direction d without a
// gap. It does not count p itself.
func Beyond(b grid.Board, p grid.Point, d Direction, s grid.Stone) int {
	count := 0
	for next := d.From(p, 1); b.Inside(next); next = d.From(next, 1) {
		if b[next.Row][next.Col] != s {
			break
		}
		count++
	}
	return count
}

// Run returns the length of the unbroken row that a stone of side s on p is
// part of, along d and against it. It counts p, whatever p holds.
func Run(b grid.Board, p grid.Point, d Direction, s grid.Stone) int {
	return Beyond(b, p, d.Back(), s) + 1 + Beyond(b, p, d, s)
}

// Winner returns the side that has five or more in a row, or grid.Empty.
func Winner(b grid.Board) grid.Stone {
	for row := range b {
		for col, s := range b[row] {
			if s == grid.Empty {
				continue
			}
			for _, d := range Directions() {
				if Run(b, grid.Point{Row: row, Col: col}, d, s) >= 5 {
					return s
				}
			}
		}
	}
	return grid.Empty
}
